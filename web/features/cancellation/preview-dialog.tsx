import { type ReactNode, useState } from 'react';
import * as z from 'zod';
import type { Change } from '#shared/features/cancellation.ts';
import { trpc } from '#web/app/trpc.ts';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { newKey } from '#web/ui/form/new-key.ts';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { readRefusal } from '#web/ui/refusal.ts';
import { toast } from '#web/ui/toast.ts';
import { CONFIRM_LABELS, type Preview } from './change-labels.ts';
import { WhatFollows } from './what-follows.tsx';

export interface Previewed {
  change: Change;
  preview: Preview;
}

const NO_FIELDS = z.object({});

export function PreviewDialog({
  change,
  preview: first,
  onBack,
  onDone,
}: Previewed & { onBack: () => void; onDone: () => void }): ReactNode {
  const [preview, setPreview] = useState(first);
  const [idempotencyKey] = useState(newKey);
  const previewAgain = trpc.changes.preview.useMutation();
  const make = trpc.changes.make.useMutation();
  const request = trpc.changes.request.useMutation();
  const { needsFinance, fingerprint } = preview;

  async function submit(): Promise<void> {
    if (needsFinance) return request.mutateAsync(change);
    try {
      await make.mutateAsync({ ...change, fingerprint, idempotencyKey });
    } catch (error) {
      if (readRefusal(error).reason === 'PREVIEW_OUTDATED')
        setPreview(await previewAgain.mutateAsync(change));
      throw error;
    }
  }
  const form = useActionForm({
    schema: NO_FIELDS,
    defaultValues: {},
    submit,
    onSaved: () => {
      toast.success(
        needsFinance
          ? 'Finance has been asked'
          : change.kind === 'cancel_booking'
            ? 'Booking cancelled'
            : 'Booking changed',
      );
      onDone();
    },
  });

  return (
    <FormDialog
      wide
      form={form}
      title="What follows"
      description={`Reason: ${change.reason}`}
      submitLabel={needsFinance ? 'Ask finance' : CONFIRM_LABELS[change.kind]}
      closeLabel="Back"
      onClose={onBack}
    >
      {/* It can be longer than the screen, and holds nothing else that the keyboard could scroll it by. */}
      <div tabIndex={0} role="group" aria-label="What follows">
        <WhatFollows preview={preview} />
      </div>
    </FormDialog>
  );
}
