import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';
import { RULE_ACTIONS, ruleFields, RULES } from '#shared/features/automation.ts';
import { CATEGORIES } from '#shared/features/email-templates.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { SegmentedField, SelectField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { CountField } from '#web/ui/form/number-fields.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import type { Rule } from './rule-switch.tsx';

const STARTER = 'starter';
const schema = ruleFields.extend({ templates: z.record(z.string(), z.string()) });

function valuesOf({ days, action, templates }: Rule): z.input<typeof schema> {
  const chosen = templates.map(({ category, id }) => [category, id ?? STARTER] as const);
  return { days, action, templates: Object.fromEntries(chosen) };
}

export function RuleDialog({ rule, onClose }: { rule: Rule; onClose: () => void }): ReactNode {
  const { key } = rule;
  const { name, timing, categories } = RULES[key];
  const own = trpc.emailTemplates.list.useQuery().data?.templates ?? [];
  const update = trpc.automation.update.useMutation();
  const form = useActionForm({
    schema,
    defaultValues: valuesOf(rule),
    submit: ({ templates, ...fields }, version) => {
      const chosen = Object.entries(templates).map(([of, id]) => [of, id === STARTER ? null : id] as const);
      return update.mutateAsync({ ...fields, key, version, templates: Object.fromEntries(chosen) });
    },
    editing: {
      version: rule.version,
      loadLatest: async () => {
        const latest = (await trpcClient.automation.list.query()).find((each) => each.key === key) ?? rule;
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    onSaved: onClose,
  });
  const { control } = form;
  const action = useWatch({ control, name: 'action' });

  return (
    <FormDialog
      form={form}
      title={name}
      description="A change applies from today. Nothing earlier is sent."
      submitLabel="Save"
      onClose={onClose}
    >
      <CountField control={control} name="days" label={`Days ${timing}`} />
      <SegmentedField control={control} name="action" label="What it does" options={RULE_ACTIONS} />
      {action === 'email' &&
        categories.map((category) => (
          <SelectField
            key={category}
            control={control}
            name={`templates.${category}`}
            label={`${CATEGORIES[category]} template`}
            options={{
              [STARTER]: 'Starter',
              ...Object.fromEntries(
                own.filter((each) => each.category === category).map((each) => [each.id, each.name]),
              ),
            }}
          />
        ))}
    </FormDialog>
  );
}
