import { Button, type ButtonProps } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { toast } from './toast.ts';

/** Leads `to` a page, opens the file at `href`, or does `run`, whose refusal becomes a toast. */
export type Action = { label: string; icon?: LucideIcon; danger?: boolean } & (
  { to: string } | { href: string } | { run: () => unknown }
);

/** So that `allowed && {…}` leaves out what this person may not use. */
export type Maybe<Item> = Item | false | null | undefined | '';

export function present<Item>(items: readonly Maybe<Item>[] = []): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

export async function attempt(run: () => unknown): Promise<void> {
  try {
    await run();
  } catch (error) {
    toast.refusal(error);
  }
}

interface Props extends Pick<ButtonProps, 'size' | 'variant'> {
  action: Action;
}

export function ActionButton({ action, variant = 'outline', size }: Props): ReactNode {
  const [running, setRunning] = useState(false);
  const look = { variant, size, ...(action.danger && { colorPalette: 'red' }) };
  const content = (
    <>
      {action.icon && <action.icon />}
      {action.label}
    </>
  );

  if ('to' in action)
    return (
      <Button asChild {...look}>
        <Link to={action.to}>{content}</Link>
      </Button>
    );
  if ('href' in action) {
    return (
      <Button asChild {...look}>
        <a href={action.href} target="_blank" rel="noreferrer">
          {content}
        </a>
      </Button>
    );
  }

  const run = (): void => {
    if (running) return;
    setRunning(true);
    void attempt(action.run).then(() => setRunning(false));
  };
  // Fading it would take its label below the contrast that is needed to read it.
  const busyLook = {
    cursor: 'progress',
    filter: 'saturate(0.3)',
    ...(variant !== 'solid' && { color: 'fg.muted' }),
  };
  // Not `disabled`, which would drop the focus that a dialog has to give back.
  return (
    <Button {...look} aria-busy={running} {...(running && busyLook)} onClick={run}>
      {content}
    </Button>
  );
}
