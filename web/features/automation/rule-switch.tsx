import { Switch } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { RULES } from '#shared/features/automation.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { toast } from '#web/ui/toast.ts';

export type Rule = RouterOutputs['automation']['list'][number];

/** Those who may not change it see only its state. */
export function OnOff({
  label,
  on,
  set,
}: {
  label: string;
  on: boolean;
  set: (on: boolean) => void;
}): ReactNode {
  if (!useCan()('marketing:edit'))
    return <StatusBadge tone={on ? 'success' : 'neutral'}>{on ? 'On' : 'Off'}</StatusBadge>;
  return (
    <Switch.Root colorPalette="brand" minH="6" checked={on} onCheckedChange={({ checked }) => set(checked)}>
      <Switch.HiddenInput />
      <Switch.Control />
      <Switch.Label srOnly>{label}</Switch.Label>
    </Switch.Root>
  );
}

export function RuleSwitch({ rule: { key, enabled, version } }: { rule: Rule }): ReactNode {
  const { name } = RULES[key];
  const utils = trpc.useUtils();
  const update = trpc.automation.update.useMutation({
    onSuccess: (_, { enabled: isOn }) =>
      toast.success(`${name} is ${isOn ? 'on' : 'off'}`, {
        description: isOn ? 'It starts from today. Nothing earlier is sent.' : undefined,
      }),
    onError: (error) => {
      toast.refusal(error);
      void utils.automation.list.invalidate();
    },
  });
  return <OnOff label={name} on={enabled} set={(on) => update.mutate({ key, version, enabled: on })} />;
}
