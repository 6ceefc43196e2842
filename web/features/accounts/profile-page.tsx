import { Button, Flex, Stack } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { Camera } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { renameInput } from '#shared/features/accounts.ts';
import { displayName } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { useViewer } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { FieldRow, Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Initials } from '#web/ui/initials.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { toast } from '#web/ui/toast.ts';
import { NoticeSettingsSection } from '../channels/notice-settings-section.tsx';
import { OwnChannelsSection } from '../channels/own-channels-section.tsx';
import { SessionsSection } from './sessions-section.tsx';
import { SignInSection } from './sign-in-section.tsx';
import { uploadAvatar } from './upload-avatar.ts';

function PhotoButtons({ hasPhoto }: { hasPhoto: boolean }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const upload = useMutation({ mutationFn: uploadAvatar, onError: (error) => toast.refusal(error) });
  const remove = trpc.profile.removeAvatar.useMutation();

  return (
    <>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          if (target.files?.[0]) upload.mutate(target.files[0]);
          target.value = '';
        }}
      />
      <Button variant="outline" loading={upload.isPending} onClick={() => input.current?.click()}>
        <Camera />
        {hasPhoto ? 'Change photo' : 'Add a photo'}
      </Button>
      {hasPhoto && (
        <ActionButton variant="ghost" action={{ label: 'Remove photo', run: () => remove.mutateAsync() }} />
      )}
    </>
  );
}

function NameSection(): ReactNode {
  const { firstName, lastName } = useViewer();
  const rename = trpc.profile.rename.useMutation();
  const form = useActionForm({
    schema: renameInput,
    defaultValues: { firstName, lastName },
    submit: (values) => rename.mutateAsync(values),
    onSaved: () => toast.success('Name saved'),
  });

  return (
    <Section title="Your name">
      <Form form={form}>
        <FieldRow>
          <TextField control={form.control} name="firstName" label="First name" autoComplete="given-name" />
          <TextField control={form.control} name="lastName" label="Last name" autoComplete="family-name" />
        </FieldRow>
        <Flex justify="end">
          <SubmitButton form={form}>Save name</SubmitButton>
        </Flex>
      </Form>
    </Section>
  );
}

/** Later features add their sections as children. */
export function ProfilePage({ children }: { children?: ReactNode }): ReactNode {
  const { name, roles, avatarUrl } = useViewer();
  return (
    <Page
      title="Profile"
      width="narrow"
      mark={<Initials name={name} photo={avatarUrl} size="lg" />}
      subtitle={`${name} · ${roles.map(displayName).join(', ')}`}
      actions={<PhotoButtons hasPhoto={avatarUrl !== null} />}
    >
      <Stack gap="6">
        <NameSection />
        <NoticeSettingsSection />
        <OwnChannelsSection />
        <SignInSection />
        {children}
        <SessionsSection />
      </Stack>
    </Page>
  );
}
