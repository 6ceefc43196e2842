import { Field, Textarea } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { MAX_REASON_LENGTH } from '#shared/features/signature.ts';
import { publicApi } from '#web/features/client-links/public-api.ts';
import { AnswerCard, type Answering } from './answer-card.tsx';

interface Props extends Answering {
  onDeclined: () => void;
  onBack: () => void;
}

export function DeclineForm({ token, reload, onDeclined, onBack }: Props): ReactNode {
  const [reason, setReason] = useState('');
  const [wasTried, setTried] = useState(false);

  async function decline(): Promise<void> {
    setTried(true);
    if (!reason.trim()) return;
    await publicApi.signing.decline.mutate({ token, reason });
    onDeclined();
  }

  return (
    <AnswerCard
      title="Decline this contract"
      submitLabel="Decline contract"
      danger
      submit={decline}
      reload={reload}
      other={{ label: 'Back to signing', run: onBack }}
    >
      <Field.Root invalid={wasTried && !reason.trim()}>
        <Field.Label>Why are you declining?</Field.Label>
        <Textarea
          autoFocus
          rows={4}
          maxLength={MAX_REASON_LENGTH}
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
        <Field.ErrorText>Tell your agent why, in a few words</Field.ErrorText>
        <Field.HelperText>Your agent will read this, and this link will stop working.</Field.HelperText>
      </Field.Root>
    </AnswerCard>
  );
}
