import { Button, chakra, Heading, Stack } from '@chakra-ui/react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { Notice } from '#web/ui/notice.tsx';
import { readRefusal } from '#web/ui/refusal.ts';

export interface Answering {
  token: string;
  /** Loads the page again, to show where the contract stands. */
  reload: () => Promise<void>;
}

interface Props extends Pick<Answering, 'reload'> {
  title: string;
  submitLabel: string;
  danger?: boolean;
  /** A refusal is shown above the button, and what was typed stays. */
  submit: () => Promise<void>;
  other: { label: string; run: () => void };
  children: ReactNode;
}

export function AnswerCard({
  title,
  submitLabel,
  danger,
  submit,
  reload,
  other,
  children,
}: Props): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function send(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setBusy(true);
    setProblem(undefined);
    try {
      await submit();
    } catch (error) {
      const { reason, message, fields } = readRefusal(error);
      if (reason === 'ALREADY_SIGNED' || reason === 'DEAD_CLIENT_LINK') await reload();
      else setProblem(Object.values(fields).join(' ') || message);
    }
    setBusy(false);
  }

  return (
    <chakra.form
      noValidate
      p={{ base: '4', md: '8' }}
      bg="bg"
      borderWidth="1px"
      borderRadius="l3"
      onSubmit={(event) => void send(event)}
    >
      <Stack gap="4" maxW="lg" mx="auto">
        <Heading as="h2" textStyle="lg">
          {title}
        </Heading>
        {children}
        {problem && <Notice tone="danger">{problem}</Notice>}
        <Stack gap="1">
          <Button type="submit" size="xl" loading={isBusy} colorPalette={danger ? 'red' : 'brand'}>
            {submitLabel}
          </Button>
          <Button variant="ghost" size="lg" color="fg.muted" fontSize="sm" onClick={other.run}>
            {other.label}
          </Button>
        </Stack>
      </Stack>
    </chakra.form>
  );
}
