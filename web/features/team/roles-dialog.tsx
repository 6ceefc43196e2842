import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { chosenRoles } from '#shared/features/team.ts';
import { ROLES } from '#shared/permissions.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { CheckboxField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toast.ts';
import { type Member, ROLE_LABELS } from './member-labels.tsx';

const schema = z
  .record(z.string(), z.boolean())
  .transform((ticks) => ({ roles: ROLES.filter((role) => ticks[role]) }))
  .pipe(chosenRoles);

function ticksOf({ roles }: Member): Record<string, boolean> {
  return Object.fromEntries(ROLES.map((role) => [role, roles.includes(role)]));
}

interface Props {
  member: Member;
  isSelf: boolean;
  onClose: () => void;
}

export function RolesDialog({ member, isSelf, onClose }: Props): ReactNode {
  const { id } = member;
  const setRoles = trpc.users.setRoles.useMutation();
  const form = useActionForm({
    schema,
    defaultValues: ticksOf(member),
    submit: ({ roles }, version) => setRoles.mutateAsync({ id, version, roles }),
    editing: {
      version: member.version,
      loadLatest: async () => {
        const latest = await trpcClient.users.get.query({ id });
        return { version: latest.version, values: ticksOf(latest) };
      },
    },
    onSaved: () => {
      toast.success('Roles saved');
      onClose();
    },
  });

  return (
    <FormDialog
      form={form}
      title={`Roles of ${member.name}`}
      description="Roles add up, and a change applies at once."
      submitLabel="Save roles"
      onClose={onClose}
    >
      <Grid gap="2" templateColumns="1fr 1fr">
        {ROLES.map((role) => (
          <CheckboxField key={role} control={form.control} name={role} label={ROLE_LABELS[role]} />
        ))}
      </Grid>
      {isSelf && !form.watch('admin') && (
        <Notice tone="warning">You will lose this page, and only another admin can give it back.</Notice>
      )}
    </FormDialog>
  );
}
