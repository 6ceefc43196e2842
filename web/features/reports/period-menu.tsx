import { Button, Menu } from '@chakra-ui/react';
import { CalendarDays, ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import * as z from 'zod';
import { type Day, formatDay } from '#shared/days.ts';
import { BACKWARDS_PERIOD, type Period, periodAround } from '#shared/features/reports.ts';
import { day } from '#shared/fields.ts';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';

interface Props {
  period: Period;
  /** Only the last day matters. */
  asAt: boolean;
  today: Day;
  onChange: (period: Partial<Period>) => void;
}

const UNITS = ['month', 'quarter', 'year'] as const;
const CUSTOM = 'custom';

function presetsFor({ asAt, today }: Props): [string, Partial<Period>][] {
  if (asAt) {
    const ends = UNITS.map((unit): [string, Partial<Period>] => [
      `End of last ${unit}`,
      { to: periodAround(today, unit, -1).to },
    ]);
    return [['Today', { to: today }], ...ends];
  }
  return UNITS.flatMap((unit): [string, Period][] => [
    [`This ${unit}`, { from: periodAround(today, unit).from, to: today }],
    [`Last ${unit}`, periodAround(today, unit, -1)],
  ]);
}

function PeriodDialog({ period, asAt, onChange, onClose }: Props & { onClose: () => void }): ReactNode {
  const form = useActionForm({
    schema: z
      .object({ from: day, to: day })
      .refine(({ from, to }) => asAt || from <= to, { path: ['to'], message: BACKWARDS_PERIOD }),
    defaultValues: period,
    submit: (chosen) => Promise.resolve(asAt ? { to: chosen.to } : chosen),
    onSaved: (chosen) => {
      onClose();
      onChange(chosen);
    },
    warnOnLeave: false,
  });
  return (
    <FormDialog
      form={form}
      title={asAt ? 'Choose a day' : 'Choose a period'}
      submitLabel="Show"
      onClose={onClose}
    >
      {!asAt && <DayField control={form.control} name="from" label="First day" />}
      <DayField control={form.control} name="to" label={asAt ? 'As at' : 'Last day'} />
    </FormDialog>
  );
}

export function PeriodMenu(props: Props): ReactNode {
  const { period, asAt, onChange } = props;
  const [isTyping, setTyping] = useState(false);
  const presets = new Map(presetsFor(props));
  const firstDay = formatDay(period.from).replace(`, ${period.to.slice(0, 4)}`, '');

  function choose(name: string): void {
    const preset = presets.get(name);
    if (preset) onChange(preset);
    else setTyping(true);
  }

  return (
    <>
      <Menu.Root
        lazyMount
        unmountOnExit
        positioning={{ placement: 'bottom-end', strategy: 'fixed' }}
        onSelect={({ value }) => choose(value)}
      >
        <Menu.Trigger asChild>
          <Button variant="outline">
            <CalendarDays />
            {asAt ? 'As at' : `${firstDay} to`} {formatDay(period.to)}
            <ChevronDown />
          </Button>
        </Menu.Trigger>
        <Menu.Positioner>
          <Menu.Content minW="44">
            {[...presets.keys()].map((name) => (
              <Menu.Item key={name} value={name}>
                {name}
              </Menu.Item>
            ))}
            <Menu.Separator />
            <Menu.Item value={CUSTOM}>{asAt ? 'Another day…' : 'Another period…'}</Menu.Item>
          </Menu.Content>
        </Menu.Positioner>
      </Menu.Root>
      {isTyping && <PeriodDialog {...props} onClose={() => setTyping(false)} />}
    </>
  );
}
