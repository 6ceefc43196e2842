import { type ButtonProps, IconButton, Menu } from '@chakra-ui/react';
import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { type Action, attempt, type Maybe, present } from './action.tsx';

interface Props extends Pick<ButtonProps, 'size' | 'variant'> {
  label?: string;
  actions: readonly Maybe<Action>[];
}

export function ActionMenu({ label = 'More actions', actions, variant = 'outline', size }: Props): ReactNode {
  const navigate = useNavigate();
  const shown = present(actions);
  if (shown.length === 0) return null;

  function choose(action: Action | undefined): unknown {
    if (!action) return undefined;
    if ('to' in action) return navigate(action.to);
    return 'href' in action ? open(action.href, '_blank', 'noreferrer') : action.run();
  }

  return (
    <Menu.Root
      lazyMount
      unmountOnExit
      positioning={{ placement: 'bottom-end', strategy: 'fixed' }}
      onSelect={({ value }) => void attempt(() => choose(shown[Number(value)]))}
    >
      <Menu.Trigger asChild>
        <IconButton aria-label={label} variant={variant} size={size}>
          <Ellipsis />
        </IconButton>
      </Menu.Trigger>
      <Menu.Positioner>
        <Menu.Content minW="44">
          {shown.map((action, index) => (
            <Menu.Item
              key={action.label}
              value={String(index)}
              color={action.danger ? 'fg.error' : undefined}
            >
              {action.icon && <action.icon size={15} />}
              {action.label}
            </Menu.Item>
          ))}
        </Menu.Content>
      </Menu.Positioner>
    </Menu.Root>
  );
}
