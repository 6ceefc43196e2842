import { Button, chakra, Dialog, Field, Input, Portal, Stack } from '@chakra-ui/react';
import { type ReactNode, type SyntheticEvent, useRef, useState } from 'react';
import { Notice } from './notice.tsx';
import { readRefusal, type Refusal } from './refusal.ts';

export interface Question {
  title: string;
  /** What will happen, and what cannot be taken back. */
  message: ReactNode;
  confirmLabel: string;
  cancelLabel?: string;
  danger?: boolean;
  /** Asks for a reason under this label, and requires one. */
  reasonLabel?: string;
  /** If it is refused, the dialog stays open with the server's sentence. */
  run?: (reason: string) => Promise<unknown>;
}

interface Props {
  question: Question;
  onAnswer: (confirmed: boolean) => void;
}

export function ConfirmDialog({ question, onAnswer }: Props): ReactNode {
  const [reason, setReason] = useState('');
  const [refusal, setRefusal] = useState<Refusal>();
  const [running, setRunning] = useState(false);
  const reasonInput = useRef<HTMLInputElement>(null);
  const cancelButton = useRef<HTMLButtonElement>(null);
  const confirmButton = useRef<HTMLButtonElement>(null);
  const reasonError = question.reasonLabel && refusal?.fields.reason;

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (question.reasonLabel && !reason.trim())
      return setRefusal({ message: '', fields: { reason: 'Required' } });
    setRunning(true);
    try {
      await question.run?.(reason.trim());
      onAnswer(true);
    } catch (error) {
      setRefusal(readRefusal(error));
      setRunning(false);
    }
  }

  return (
    <Dialog.Root
      open
      role="alertdialog"
      size="sm"
      placement="center"
      onOpenChange={() => running || onAnswer(false)}
      initialFocusEl={() => reasonInput.current ?? (question.danger ? cancelButton : confirmButton).current}
    >
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner px="4">
          <Dialog.Content>
            <chakra.form noValidate p="5" onSubmit={(event) => void submit(event)}>
              <Stack gap="3">
                <Dialog.Title textStyle="md">{question.title}</Dialog.Title>
                <Dialog.Description>{question.message}</Dialog.Description>
                {question.reasonLabel && (
                  <Field.Root invalid={Boolean(reasonError)}>
                    <Field.Label>{question.reasonLabel}</Field.Label>
                    <Input
                      ref={reasonInput}
                      value={reason}
                      onChange={(event) => setReason(event.target.value)}
                    />
                    <Field.ErrorText>{reasonError}</Field.ErrorText>
                  </Field.Root>
                )}
                {refusal && !reasonError && <Notice tone="danger">{refusal.message}</Notice>}
                <Stack direction="row" justify="end" mt="2">
                  <Button
                    ref={cancelButton}
                    variant="outline"
                    disabled={running}
                    onClick={() => onAnswer(false)}
                  >
                    {question.cancelLabel ?? 'Cancel'}
                  </Button>
                  <Button
                    ref={confirmButton}
                    type="submit"
                    loading={running}
                    colorPalette={question.danger ? 'red' : 'brand'}
                  >
                    {question.confirmLabel}
                  </Button>
                </Stack>
              </Stack>
            </chakra.form>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
