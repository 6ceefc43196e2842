import { Box, Button, Checkbox, Field, Flex, Input } from '@chakra-ui/react';
import { type ReactNode, useRef, useState } from 'react';
import { CONSENT, CONSENT_NEEDED, MAX_NAME_LENGTH } from '#shared/features/signature.ts';
import { publicApi } from '#web/features/client-links/public-api.ts';
import { TypedName } from '#web/features/contracts/contract-text.tsx';
import { AnswerCard, type Answering } from './answer-card.tsx';
import { SignaturePad } from './signature-pad.tsx';

export function SignForm({ token, reload, onDecline }: Answering & { onDecline: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [isDrawn, setDrawn] = useState(false);
  const [drawing, setDrawing] = useState('');
  const [agrees, setAgrees] = useState(false);
  const [wasTried, setTried] = useState(false);
  const nameInput = useRef<HTMLInputElement>(null);
  const lacksName = !/\p{L}/u.test(name);
  // A stray touch leaves a dot or a dash, which is no signature.
  const lacksDrawing = isDrawn && drawing.split('L').length < 6;

  async function sign(): Promise<void> {
    setTried(true);
    if (lacksName) return nameInput.current?.focus();
    if (lacksDrawing || !agrees) return;
    await publicApi.signing.sign.mutate({
      token,
      name,
      consent: true,
      drawing: isDrawn ? drawing : undefined,
    });
    await reload();
  }

  return (
    <AnswerCard
      title="Your signature"
      submitLabel="Sign contract"
      submit={sign}
      reload={reload}
      other={{ label: 'I do not want to sign', run: onDecline }}
    >
      <Field.Root invalid={wasTried && lacksName}>
        <Field.Label>Your full name</Field.Label>
        <Input
          ref={nameInput}
          size="lg"
          autoComplete="name"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <Field.ErrorText>Enter your full name</Field.ErrorText>
      </Field.Root>

      <Field.Root invalid={wasTried && lacksDrawing} alignItems="stretch" gap="2">
        <Flex role="group" aria-label="How to sign" gap="2">
          {[false, true].map((drawn) => (
            <Button
              key={String(drawn)}
              flex="1"
              h="10"
              aria-pressed={drawn === isDrawn}
              {...(drawn === isDrawn
                ? { variant: 'surface', colorPalette: 'brand' }
                : { variant: 'outline' })}
              onClick={() => setDrawn(drawn)}
            >
              {drawn ? 'Draw it' : 'Type it'}
            </Button>
          ))}
        </Flex>
        {isDrawn ? (
          <SignaturePad drawing={drawing} onChange={setDrawing} />
        ) : (
          <Box
            px="4"
            py="5"
            bg="bg.subtle"
            borderWidth="1px"
            borderRadius="l2"
            color={lacksName ? 'fg.muted' : 'fg'}
          >
            <TypedName>{lacksName ? 'Your name' : name}</TypedName>
          </Box>
        )}
        <Field.ErrorText>Draw your signature, or choose “Type it”</Field.ErrorText>
      </Field.Root>

      <Field.Root invalid={wasTried && !agrees}>
        <Checkbox.Root
          size="lg"
          colorPalette="brand"
          alignItems="start"
          checked={agrees}
          onCheckedChange={({ checked }) => setAgrees(checked === true)}
        >
          <Checkbox.HiddenInput />
          <Checkbox.Control borderColor={agrees ? undefined : 'fg.muted'} />
          <Checkbox.Label fontWeight="normal">{CONSENT}</Checkbox.Label>
        </Checkbox.Root>
        <Field.ErrorText>{CONSENT_NEEDED}</Field.ErrorText>
        <Field.HelperText>
          Your name, the time, your IP address and your browser are kept as proof.
        </Field.HelperText>
      </Field.Root>
    </AnswerCard>
  );
}
