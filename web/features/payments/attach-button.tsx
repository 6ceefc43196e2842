import { Button, CloseButton, Flex, Text } from '@chakra-ui/react';
import { Paperclip } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { MAX_PAYMENT_FILE_BYTES, PAYMENT_FILE_RULE } from '#shared/features/payments.ts';
import { queryClient } from '#web/app/trpc.ts';
import { attempt } from '#web/ui/action.tsx';
import { toast } from '#web/ui/toast.ts';
import { uploadFile } from '#web/ui/upload.ts';

export async function sendPaper(url: string, file: File): Promise<void> {
  await uploadFile(url, file);
  await queryClient.invalidateQueries();
}

interface ChooserProps {
  label: string;
  busy?: boolean;
  onChoose: (file: File) => void;
}

function Chooser({ label, busy, onChoose }: ChooserProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="outline" size="xs" loading={busy} onClick={() => input.current?.click()}>
        <Paperclip />
        {label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*,application/pdf"
        aria-label={`${label}: file`}
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = '';
          if (!file) return;
          if (file.size > MAX_PAYMENT_FILE_BYTES)
            toast.refusal(new Error(PAYMENT_FILE_RULE), `${file.name} is too large`);
          else onChoose(file);
        }}
      />
    </>
  );
}

/** Posts a photo or a PDF as soon as it is chosen. */
export function AttachButton({ label, url }: { label: string; url: string }): ReactNode {
  const [busy, setBusy] = useState(false);
  function send(file: File): void {
    setBusy(true);
    void attempt(() => sendPaper(url, file)).then(() => setBusy(false));
  }
  return <Chooser label={label} busy={busy} onChoose={send} />;
}

/** Holds the file until its payment exists. */
export function ProofField({
  file,
  onChange,
}: {
  file: File | undefined;
  onChange: (file?: File) => void;
}): ReactNode {
  return (
    <Flex align="center" gap="2" minW="0">
      <Chooser label="Attach proof" onChoose={onChange} />
      <Text color="fg.muted" fontSize="xs" truncate>
        {file?.name ?? 'A photo or PDF of the slip'}
      </Text>
      {file && <CloseButton size="xs" aria-label="Remove the proof" onClick={() => onChange(undefined)} />}
    </Flex>
  );
}
