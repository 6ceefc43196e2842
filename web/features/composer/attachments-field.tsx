import { Button, CloseButton, Flex, Link, Text } from '@chakra-ui/react';
import { FileText, Paperclip, Plus } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useWatch } from 'react-hook-form';
import {
  ATTACHMENT_UPLOAD_PATH,
  attachmentPath,
  MAX_ATTACHED_BYTES,
  MAX_ATTACHED_SIZE,
} from '#shared/features/mailbox.ts';
import { formatSize } from '#shared/files.ts';
import { pdfPath } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { FieldFrame, useField } from '#web/ui/form/field.tsx';
import type { ActionForm } from '#web/ui/form/use-action-form.ts';
import { readRefusal } from '#web/ui/refusal.ts';
import { postFileForAnswer } from '#web/ui/upload.ts';
import type { Attached, ComposerValues } from './composer-values.ts';

const SUGGESTED = 6;

export function AttachmentChip({
  attached,
  onRemove,
}: {
  attached: Attached;
  onRemove?: () => void;
}): ReactNode {
  const { kind, id, name, size } = attached;
  return (
    <Flex
      align="center"
      gap="1.5"
      h="8"
      ps="2.5"
      pe={onRemove ? '0.5' : '2.5'}
      maxW="full"
      bg="bg.muted"
      borderRadius="l2"
    >
      <FileText size={14} />
      <Link
        href={kind === 'file' ? attachmentPath(id) : pdfPath(`${kind}s`, id)}
        target="_blank"
        color="fg"
        display="block"
        truncate
      >
        {name}
      </Link>
      {size !== null && (
        <Text color="fg.muted" flexShrink="0">
          {formatSize(size)}
        </Text>
      )}
      {onRemove && <CloseButton size="2xs" aria-label={`Remove ${name}`} onClick={onRemove} />}
    </Flex>
  );
}

interface Props {
  form: ActionForm<ComposerValues>;
  isUploading: boolean;
  setUploading: (isUploading: boolean) => void;
}

export function AttachmentsField({ form, isUploading, setUploading }: Props): ReactNode {
  const { control } = form;
  const { value, onChange, frame } = useField<ComposerValues, Attached[]>({
    control,
    name: 'attachments',
    label: '',
  });
  const [clientId, document] = useWatch({ control, name: ['clientId', 'document'] });
  const records = trpc.emails.attachable.useQuery(
    { clientId: clientId ?? '' },
    { enabled: Boolean(clientId) },
  ).data;
  const picker = useRef<HTMLInputElement>(null);
  const attached = value ?? [];
  const ownPdf = document?.kind.startsWith('invoice') && document.id;
  const offered = (records ?? []).filter(
    ({ id }) => id !== ownPdf && !attached.some((each) => each.id === id),
  );

  async function upload(file: File): Promise<void> {
    const used = form.getValues('attachments').reduce((sum, { size }) => sum + (size ?? 0), 0);
    if (used + file.size > MAX_ATTACHED_BYTES)
      throw new Error(`It is ${formatSize(file.size)}, and an email can carry ${MAX_ATTACHED_SIZE} in all.`);
    const stored = await postFileForAnswer<Attached>(
      `${ATTACHMENT_UPLOAD_PATH}?${new URLSearchParams({ name: file.name })}`,
      file,
    );
    onChange([...form.getValues('attachments'), stored]);
  }

  async function uploadAll(files: File[]): Promise<void> {
    form.clearErrors('attachments');
    setUploading(true);
    const problems: string[] = [];
    for (const file of files) {
      await upload(file).catch((error: unknown) =>
        problems.push(`${file.name} was not attached. ${readRefusal(error).message}`),
      );
    }
    setUploading(false);
    if (problems.length > 0) form.setError('attachments', { message: problems.join(' ') });
  }

  return (
    <FieldFrame {...frame}>
      <Flex gap="2" wrap="wrap" align="center" maxW="full">
        {attached.map((each) => (
          <AttachmentChip
            key={each.id}
            attached={each}
            onRemove={() => onChange(attached.filter(({ id }) => id !== each.id))}
          />
        ))}
        <Button size="xs" variant="outline" loading={isUploading} onClick={() => picker.current?.click()}>
          <Paperclip />
          Attach a file
        </Button>
        {offered.slice(0, SUGGESTED).map(({ detail, ...record }) => (
          <Button
            key={record.id}
            size="xs"
            variant="ghost"
            title={detail}
            aria-label={`Attach ${record.name}`}
            onClick={() => onChange([...attached, { ...record, size: null }])}
          >
            <Plus />
            {record.name}
          </Button>
        ))}
      </Flex>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          void uploadAll([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </FieldFrame>
  );
}
