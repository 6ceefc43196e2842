import { Grid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Navigate, useNavigate, useParams, useSearchParams } from 'react-router';
import {
  ALL_CLIENTS,
  type CampaignFields,
  campaignFields,
  CAMPAIGNS_PATH,
} from '#shared/features/marketing.ts';
import { linkTo } from '#shared/links.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { Form, FormFooter } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Page, Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { EmailPreview } from '../email-templates/email-preview.tsx';
import { TemplatePicker } from '../email-templates/template-picker.tsx';
import { WordingFields } from '../email-templates/wording-fields.tsx';
import { AudienceSummary } from './audience-summary.tsx';
import { useTestSend } from './use-test-send.ts';
import { ANOTHER_LIST, type Campaign, useListNames } from './wording.tsx';

const BLANK = { name: '', list: ALL_CLIENTS, subject: '', body: '', isHtml: false };

const fieldsOf = ({ name, list, subject, body, isHtml }: Campaign): CampaignFields => ({
  name,
  list,
  subject,
  body,
  isHtml,
});

function Editor({ start, campaign }: { start: CampaignFields; campaign?: Campaign }): ReactNode {
  const navigate = useNavigate();
  const create = trpc.campaigns.create.useMutation();
  const update = trpc.campaigns.update.useMutation();
  const names = useListNames();
  const form = useActionForm({
    schema: campaignFields,
    defaultValues: start,
    submit: (fields, version) =>
      campaign ? update.mutateAsync({ ...fields, id: campaign.id, version }) : create.mutateAsync(fields),
    editing: campaign && {
      version: campaign.version,
      loadLatest: async () => {
        const latest = await trpcClient.campaigns.get.query({ id: campaign.id });
        return { version: latest.version, values: fieldsOf(latest) };
      },
    },
    onSaved: ({ id }) => navigate(linkTo.campaign(id)),
  });
  const { control } = form;
  const [list, subject, body, isHtml] = useWatch({ control, name: ['list', 'subject', 'body', 'isHtml'] });
  const testSend = useTestSend({ subject, body, isHtml });
  const back = campaign
    ? { to: linkTo.campaign(campaign.id), label: campaign.name }
    : { to: CAMPAIGNS_PATH, label: 'Campaigns' };

  return (
    <Page title={campaign ? 'Edit campaign' : 'New campaign'} back={back} width="medium">
      <Form form={form}>
        <Grid gap="8" templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }}>
          <Stack gap="4">
            <TextField
              control={control}
              name="name"
              label="Name"
              hint="Clients never see it."
              autoFocus={!campaign}
            />
            <SelectField
              control={control}
              name="list"
              label="List"
              options={{ ...names, [start.list]: names[start.list] ?? ANOTHER_LIST }}
            />
            <WordingFields form={form} category="campaign">
              <TemplatePicker
                category="campaign"
                onPick={(picked) => {
                  form.setValue('subject', picked.subject, { shouldDirty: true });
                  form.setValue('body', picked.body, { shouldDirty: true });
                  form.setValue('isHtml', picked.isHtml ?? false, { shouldDirty: true });
                }}
              />
            </WordingFields>
          </Stack>
          <Stack gap="5">
            <Section title="Recipients">
              <AudienceSummary list={list} id={campaign?.id} />
            </Section>
            <Section
              title="Preview"
              actions={subject && body && testSend && <ActionButton action={testSend} size="xs" />}
            >
              <EmailPreview category="campaign" subject={subject} body={body} isHtml={isHtml} />
            </Section>
          </Stack>
        </Grid>
        <FormFooter form={form} submitLabel="Save and review" cancelTo={back.to} />
      </Form>
    </Page>
  );
}

/** `?from=` starts with the words of another campaign. */
export function NewCampaignPage(): ReactNode {
  const id = useSearchParams()[0].get('from') ?? '';
  const query = trpc.campaigns.get.useQuery({ id }, { enabled: id !== '' });
  if (!id) return <Editor start={BLANK} />;
  return <Loaded query={query}>{(earlier) => <Editor start={fieldsOf(earlier)} />}</Loaded>;
}

export function EditCampaignPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.campaigns.get.useQuery({ id });
  return (
    <Loaded query={query}>
      {(campaign) =>
        campaign.status === 'draft' ? (
          <Editor key={id} start={fieldsOf(campaign)} campaign={campaign} />
        ) : (
          <Navigate replace to={linkTo.campaign(id)} />
        )
      }
    </Loaded>
  );
}
