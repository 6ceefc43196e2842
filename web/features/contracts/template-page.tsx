import { Box, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router';
import { templateFields } from '#shared/features/contracts.ts';
import { type RouterOutputs, trpc, trpcClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { Form, FormFooter } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toast.ts';
import { ContractText } from './contract-text.tsx';
import { TextEditor } from './text-editor.tsx';

type Template = RouterOutputs['contractTemplates']['list'][number];

const BACK = { to: '/templates', label: 'Templates' };

export function TemplateEditor({ template }: { template?: Template }): ReactNode {
  const navigate = useNavigate();
  const create = trpc.contractTemplates.create.useMutation();
  const update = trpc.contractTemplates.update.useMutation();
  const form = useActionForm({
    schema: templateFields,
    defaultValues: { name: template?.name ?? '', body: template?.body ?? '' },
    submit: (fields, version) =>
      template ? update.mutateAsync({ ...fields, id: template.id, version }) : create.mutateAsync(fields),
    editing: template && {
      version: template.version,
      loadLatest: async () => {
        const templates = await trpcClient.contractTemplates.list.query();
        const { version, name, body } = templates.find(({ id }) => id === template.id) ?? template;
        return { version, values: { name, body } };
      },
    },
    onSaved: () => {
      toast.success('Template saved', { description: 'Contracts that are already written do not change.' });
      return navigate(BACK.to);
    },
  });

  return (
    <Page title={template ? 'Edit template' : 'New template'} back={BACK} width="medium">
      <Form form={form}>
        <Box maxW="md">
          <TextField control={form.control} name="name" label="Name" />
        </Box>
        <TextEditor control={form.control} name="body" label="Text" source={{}} />
        <FormFooter form={form} submitLabel="Save template" cancelTo={BACK.to} />
      </Form>
    </Page>
  );
}

export function TemplatePage(): ReactNode {
  const { id } = useParams();
  const mayEdit = useCan()('tools_settings:edit');
  const query = trpc.contractTemplates.list.useQuery();
  return (
    <Loaded query={query}>
      {(templates) => {
        const template = templates.find((each) => each.id === id);
        if (!template) return <Navigate replace to={BACK.to} />;
        if (mayEdit) return <TemplateEditor key={id} template={template} />;
        return (
          <Page title={template.name} back={BACK} width="narrow">
            <Stack gap="4">
              <ReadOnlyNotice>Ask a manager to change this template.</ReadOnlyNotice>
              <ContractText body={template.body} />
            </Stack>
          </Page>
        );
      }}
    </Loaded>
  );
}
