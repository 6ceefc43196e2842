import { Button } from '@chakra-ui/react';
import { Paperclip } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef } from 'react';
import { MAX_RECEIPT_BYTES, MAX_RECEIPT_SIZE } from '#shared/features/cash.ts';
import { toast } from '#web/ui/toast.ts';

interface Props {
  label: string;
  loading?: boolean;
  onChoose: (file: File) => void;
}

export function ReceiptButton({ label, loading, onChoose }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file && file.size > MAX_RECEIPT_BYTES)
      toast.refusal(new Error(`A receipt can be at most ${MAX_RECEIPT_SIZE}. Choose a smaller file.`));
    else if (file) onChoose(file);
    // So that choosing the same file again counts as a change.
    target.value = '';
  }

  return (
    <>
      <Button variant="outline" size="sm" loading={loading} onClick={() => picker.current?.click()}>
        <Paperclip />
        {label}
      </Button>
      <input
        ref={picker}
        hidden
        type="file"
        accept="application/pdf,image/png,image/jpeg,image/webp"
        onChange={choose}
      />
    </>
  );
}
