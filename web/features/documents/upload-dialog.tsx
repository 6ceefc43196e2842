import { Box, Flex, Progress, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import * as z from 'zod';
import { attachment, documentFields, type DocumentType, titleOfFile } from '#shared/features/documents.ts';
import { formatSize } from '#shared/files.ts';
import { fold, plural } from '#shared/text.ts';
import { queryClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { readRefusal } from '#web/ui/refusal.ts';
import { toast } from '#web/ui/toast.ts';
import type { Place } from './document-labels.tsx';
import { FilingFields, useTypeOptions } from './filing-fields.tsx';
import { sendDocument } from './transfer.ts';

const forAnyone = attachment.extend({ files: z.array(documentFields.pick({ title: true, type: true })) });
const forClients = forAnyone.refine(({ clientId }) => clientId, {
  path: ['clientId'],
  message: 'Choose a client',
});

interface Transfer {
  percent?: number;
  done?: true;
  problem?: string;
}

function guessType(fileName: string, types: string[]): DocumentType {
  return (types.find((type) => fold(fileName).includes(type)) ?? 'other') as DocumentType;
}

function FileLine({ file, transfer = {} }: { file: File; transfer?: Transfer }): ReactNode {
  const { percent, done, problem } = transfer;
  return (
    <Stack gap="1.5">
      <Flex gap="3" justify="space-between">
        <Text fontWeight="medium" truncate>
          {file.name}
        </Text>
        <Text color={done ? 'fg.success' : 'fg.muted'} flexShrink="0">
          {done ? 'Uploaded' : formatSize(file.size)}
        </Text>
      </Flex>
      {percent !== undefined && (
        <Progress.Root value={percent} size="xs" colorPalette="brand">
          <Progress.Track aria-label={`Uploading ${file.name}`}>
            <Progress.Range />
          </Progress.Track>
        </Progress.Root>
      )}
      {problem && <Text color="fg.error">{problem}</Text>}
    </Stack>
  );
}

export function UploadDialog({
  files,
  place,
  onClose,
}: {
  files: File[];
  place: Place;
  onClose: () => void;
}): ReactNode {
  const types = useTypeOptions();
  const mayBeAgencys = useCan()('tools_settings:create');
  const [transfers, setTransfers] = useState<Record<number, Transfer>>({});
  const sending = useRef<AbortController>(undefined);
  useEffect(() => () => sending.current?.abort(), []);

  /** One failure does not stop the others, and trying again sends only what is left. */
  async function sendAll({ files: details, ...filing }: z.output<typeof forAnyone>): Promise<void> {
    const { signal } = (sending.current = new AbortController());
    let failures = 0;
    for (const [index, file] of files.entries()) {
      if (transfers[index]?.done) continue;
      const show = (transfer: Transfer): void => setTransfers((all) => ({ ...all, [index]: transfer }));
      try {
        show({ percent: 0 });
        await sendDocument(file, { ...filing, ...details[index] }, (percent) => show({ percent }), signal);
        show({ done: true });
      } catch (error) {
        failures += 1;
        show({ problem: readRefusal(error).message });
      }
    }
    void queryClient.invalidateQueries();
    if (failures > 0) throw new Error(`${plural(failures, 'file')} could not be uploaded.`);
  }

  const form = useActionForm({
    schema: mayBeAgencys || place.tripId ? forAnyone : forClients,
    defaultValues: {
      clientId: place.clientId ?? null,
      bookingId: place.bookingId ?? null,
      tripId: place.tripId ?? null,
      travellerId: null,
      files: files.map(({ name }) => ({
        title: titleOfFile(name),
        type: guessType(name, Object.keys(types)),
      })),
    },
    submit: sendAll,
    onSaved: () => {
      toast.success(`${plural(files.length, 'document')} uploaded`);
      onClose();
    },
  });

  return (
    <FormDialog
      form={form}
      title={`Upload ${plural(files.length, 'file')}`}
      submitLabel="Upload"
      onClose={onClose}
    >
      <FilingFields form={form} place={place} mayBeAgencys={mayBeAgencys} />
      {files.map((file, index) => (
        <Box
          key={index}
          role="group"
          aria-label={file.name}
          p="3"
          borderWidth="1px"
          borderRadius="l3"
          spaceY="3"
        >
          <FileLine file={file} transfer={transfers[index]} />
          {!transfers[index]?.done && (
            <FieldRow>
              <TextField control={form.control} name={`files.${index}.title`} label="Title" />
              <SelectField control={form.control} name={`files.${index}.type`} label="Type" options={types} />
            </FieldRow>
          )}
        </Box>
      ))}
    </FormDialog>
  );
}
