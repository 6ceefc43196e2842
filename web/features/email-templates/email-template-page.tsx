import { Grid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Navigate, useNavigate, useParams } from 'react-router';
import {
  CATEGORIES,
  type Category,
  category as categorySchema,
  emailTemplateFields,
  type EmailWording,
  isPickedByHand,
} from '#shared/features/email-templates.ts';
import { id as idSchema } from '#shared/fields.ts';
import { type RouterOutputs, trpc, trpcClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { CheckboxField } from '#web/ui/form/choice-fields.tsx';
import { Form, FormFooter } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toast.ts';
import { ClientPicker } from '../clients/client-picker.tsx';
import { EmailPreview } from './email-preview.tsx';
import { WordingFields } from './wording-fields.tsx';

type Template = RouterOutputs['emailTemplates']['list']['templates'][number];

interface Props {
  category: Category;
  wording: EmailWording;
  template?: Template;
}

const BACK = { to: '/templates', label: 'Templates' };
const schema = emailTemplateFields.omit({ category: true }).extend({ clientId: idSchema.nullish() });

function Editor({ category, wording, template }: Props): ReactNode {
  const navigate = useNavigate();
  const can = useCan();
  const create = trpc.emailTemplates.create.useMutation();
  const update = trpc.emailTemplates.update.useMutation();
  const form = useActionForm({
    schema,
    defaultValues: {
      name: template?.name ?? CATEGORIES[category],
      subject: wording.subject,
      body: wording.body,
      isHtml: wording.isHtml ?? false,
      isActive: template?.isActive ?? true,
      clientId: null,
    },
    submit: (fields, version) =>
      template
        ? update.mutateAsync({ ...fields, id: template.id, version })
        : create.mutateAsync({ ...fields, category }),
    editing: template && {
      version: template.version,
      loadLatest: async () => {
        const { templates } = await trpcClient.emailTemplates.list.query();
        const { version, name, subject, body, isHtml, isActive } =
          templates.find(({ id }) => id === template.id) ?? template;
        return { version, values: { name, subject, body, isHtml, isActive, clientId: null } };
      },
    },
    onSaved: () => {
      toast.success('Template saved');
      return navigate(BACK.to);
    },
  });
  const { control } = form;
  const [subject, body, isHtml, clientId] = useWatch({
    control,
    name: ['subject', 'body', 'isHtml', 'clientId'],
  });

  return (
    <Page
      title={template ? 'Edit email template' : 'New email template'}
      subtitle={CATEGORIES[category]}
      back={BACK}
      width="medium"
    >
      <Form form={form}>
        <Grid gap="8" templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }}>
          <Stack gap="4">
            <TextField control={control} name="name" label="Name" />
            <WordingFields form={form} category={category} />
            {!isPickedByHand(category) && (
              <CheckboxField control={control} name="isActive" label="Active: its rule sends this template" />
            )}
          </Stack>
          <Stack gap="4">
            {can('crm:view') && <ClientPicker control={control} name="clientId" label="Preview for" />}
            <EmailPreview
              category={category}
              subject={subject}
              body={body}
              isHtml={isHtml}
              clientId={clientId}
            />
          </Stack>
        </Grid>
        <FormFooter form={form} submitLabel="Save template" cancelTo={BACK.to} />
      </Form>
    </Page>
  );
}

/** `:id` is a template's id, or a category, whose starter begins a new one. */
export function EmailTemplatePage(): ReactNode {
  const { id } = useParams();
  const can = useCan();
  const query = trpc.emailTemplates.list.useQuery();
  return (
    <Loaded query={query}>
      {({ templates, starters }) => {
        const template = templates.find((each) => each.id === id);
        const category = template?.category ?? categorySchema.safeParse(id).data;
        if (!category) return <Navigate replace to={BACK.to} />;
        const wording = template ?? starters[category];
        if (can(template ? 'tools_settings:edit' : 'tools_settings:create'))
          return <Editor key={id} category={category} wording={wording} template={template} />;
        return (
          <Page title={template?.name ?? CATEGORIES[category]} back={BACK} width="narrow">
            <Stack gap="4">
              <ReadOnlyNotice>Ask a manager to change this template.</ReadOnlyNotice>
              <EmailPreview
                category={category}
                subject={wording.subject}
                body={wording.body}
                isHtml={wording.isHtml}
              />
            </Stack>
          </Page>
        );
      }}
    </Loaded>
  );
}
