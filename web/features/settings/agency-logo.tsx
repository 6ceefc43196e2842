import { Button, Center, Flex, Image, Stack, Text } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { ImageIcon, Upload } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef } from 'react';
import { LOGO_UPLOAD_PATH } from '#shared/features/settings.ts';
import { MAX_IMAGE_SIZE } from '#shared/files.ts';
import { trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toast.ts';
import { uploadImage } from '#web/ui/upload.ts';

function LogoControls({ hasLogo }: { hasLogo: boolean }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const remove = trpc.settings.removeLogo.useMutation();
  const upload = useMutation({
    mutationFn: (file: File) => uploadImage(LOGO_UPLOAD_PATH, file),
    onSuccess: () => toast.success('Logo saved'),
  });

  function uploadChosen({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) upload.mutate(file);
    // So that choosing the same file again counts as a change.
    target.value = '';
  }

  const askToRemove = (): Promise<boolean> =>
    confirm({
      title: 'Remove the logo?',
      message: 'The file is deleted, and Lakbay’s own mark is shown instead.',
      confirmLabel: 'Remove logo',
      danger: true,
      run: () => remove.mutateAsync(),
    });

  return (
    <Stack gap="2" minW="0">
      <Flex gap="2" wrap="wrap">
        <Button variant="outline" loading={upload.isPending} onClick={() => picker.current?.click()}>
          <Upload />
          {hasLogo ? 'Replace logo' : 'Upload logo'}
        </Button>
        {hasLogo && <ActionButton variant="ghost" action={{ label: 'Remove', run: askToRemove }} />}
      </Flex>
      <input
        ref={picker}
        hidden
        type="file"
        accept="image/png,image/jpeg,image/webp"
        onChange={uploadChosen}
      />
      <Text color="fg.muted" fontSize="xs">
        PNG, JPEG or WebP, up to {MAX_IMAGE_SIZE}. A square one fits the sidebar best.
      </Text>
      {upload.error && <Notice tone="danger">{upload.error.message}</Notice>}
    </Stack>
  );
}

export function AgencyLogo({ url, mayEdit }: { url: string | null; mayEdit: boolean }): ReactNode {
  if (!url && !mayEdit) return null;
  return (
    <Flex gap="4" align="center">
      <Center
        boxSize="20"
        p="1.5"
        flexShrink="0"
        borderWidth="1px"
        borderRadius="l3"
        bg={url ? 'white' : 'bg.subtle'}
        color="fg.subtle"
      >
        {url ? <Image src={url} alt="The agency’s logo" boxSize="full" fit="contain" /> : <ImageIcon />}
      </Center>
      {mayEdit && <LogoControls hasLogo={url !== null} />}
    </Flex>
  );
}
