import { Flex, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import type * as z from 'zod';
import { assistantSetUpFields } from '#shared/features/assistant.ts';
import { type RouterOutputs, trpc, trpcClient } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { Facts } from '#web/ui/record/facts.tsx';
import { ServiceCard } from '#web/ui/service-card.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toast.ts';
import { AssistantLog } from './assistant-log.tsx';

type SetUp = RouterOutputs['assistant']['setUp'];

function valuesOf({ baseUrl, model }: SetUp): z.input<typeof assistantSetUpFields> {
  return { baseUrl, model, apiKey: '' };
}

function SetUpDialog({ setUp, onClose }: { setUp: SetUp; onClose: () => void }): ReactNode {
  const save = trpc.assistant.save.useMutation();
  const form = useActionForm({
    schema: assistantSetUpFields,
    defaultValues: valuesOf(setUp),
    submit: (values, version) => save.mutateAsync({ ...values, version }),
    editing: {
      version: setUp.version,
      loadLatest: async () => {
        const latest = await trpcClient.assistant.setUp.query();
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    onSaved: () => {
      toast.success('Assistant settings saved', { description: 'Ask it something to check them.' });
      onClose();
    },
  });
  const { control } = form;
  const { isFixed, isConfigured } = setUp;

  return (
    <FormDialog
      form={form}
      title="Set up the assistant"
      description="Questions, and the records that answer them, are sent to this address."
      submitLabel="Save"
      onClose={onClose}
    >
      <TextField
        control={control}
        name="baseUrl"
        label="Base URL"
        disabled={isFixed.baseUrl}
        hint={isFixed.baseUrl ? 'Set on the server.' : 'For Ollama, http://localhost:11434/v1'}
      />
      <TextField
        control={control}
        name="model"
        label="Model"
        disabled={isFixed.model}
        hint={isFixed.model ? 'Set on the server.' : 'It must be able to call tools.'}
      />
      {!isFixed.apiKey && (
        <TextField
          control={control}
          name="apiKey"
          label="API key"
          type="password"
          autoComplete="new-password"
          hint={
            isConfigured
              ? 'Leave blank to keep the saved one, unless the address changes.'
              : 'For a local model that needs none, type any word.'
          }
        />
      )}
    </FormDialog>
  );
}

function AssistantState({ setUp }: { setUp: SetUp }): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  const turnOff = trpc.assistant.turnOff.useMutation();
  const { isConfigured, isFixed, version } = setUp;
  const edit = (): void => setIsEditing(true);

  const askToTurnOff = (): Promise<boolean> =>
    confirm({
      title: 'Turn off the assistant?',
      message: 'Its key is forgotten. The log stays.',
      confirmLabel: 'Turn off',
      danger: true,
      run: () => turnOff.mutateAsync({ version }),
    });

  return (
    <ServiceCard title="The assistant’s model" isConfigured={isConfigured}>
      {isConfigured ? (
        <Facts
          facts={[
            { label: 'Base URL', value: setUp.baseUrl },
            { label: 'Model', value: setUp.model },
          ]}
        />
      ) : (
        <Text color="fg.muted">
          The assistant answers admins’ questions from the agency’s records. It needs an OpenAI key, or a
          local model with the same API. Passport numbers and secrets are kept from it.
        </Text>
      )}
      {isFixed.apiKey && <ReadOnlyNotice>The key is set by OPENAI_API_KEY on the server.</ReadOnlyNotice>}
      {!(isFixed.apiKey && isFixed.model) && (
        <Flex gap="2" wrap="wrap">
          <ActionButton
            variant={isConfigured ? 'outline' : 'solid'}
            action={{ label: isConfigured ? 'Change' : 'Set up the assistant', run: edit }}
          />
          {isConfigured && !isFixed.apiKey && (
            <ActionButton variant="ghost" action={{ label: 'Turn off', run: askToTurnOff }} />
          )}
        </Flex>
      )}
      {isEditing && <SetUpDialog setUp={setUp} onClose={() => setIsEditing(false)} />}
    </ServiceCard>
  );
}

export function AssistantSettings(): ReactNode {
  const query = trpc.assistant.setUp.useQuery();
  return (
    <Stack gap="6" pt="1">
      <Loaded query={query}>{(setUp) => <AssistantState setUp={setUp} />}</Loaded>
      <Section title="Log">
        <AssistantLog />
      </Section>
    </Stack>
  );
}
