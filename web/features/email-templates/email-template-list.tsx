import { Flex, Grid, IconButton, Stack, Text } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { CATEGORIES, category, emailTemplateLink, isPickedByHand } from '#shared/features/email-templates.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { Rows } from '#web/ui/rows.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { toast } from '#web/ui/toast.ts';

interface LineProps {
  to: string;
  name: string;
  subject: string;
  isActive: boolean;
  onRemove?: () => Promise<void>;
}

function Line({ to, name, subject, isActive, onRemove }: LineProps): ReactNode {
  return (
    <Flex gap="3" align="center" minH="7" overflowWrap="anywhere">
      <TextLink to={to}>{name}</TextLink>
      <Text flex="1" minW="0" color="fg.muted" truncate>
        {subject}
      </Text>
      {onRemove && (
        <IconButton
          aria-label={`Delete ${name}`}
          size="xs"
          variant="ghost"
          color="fg.muted"
          onClick={() => void onRemove().catch(toast.refusal)}
        >
          <Trash2 />
        </IconButton>
      )}
      {isActive && <StatusBadge tone="success">Active</StatusBadge>}
    </Flex>
  );
}

export function EmailTemplateList(): ReactNode {
  const can = useCan();
  const query = trpc.emailTemplates.list.useQuery();
  const remove = trpc.emailTemplates.remove.useMutation();
  const restore = trpc.emailTemplates.restore.useMutation();

  async function removeTemplate(id: string, name: string): Promise<void> {
    await remove.mutateAsync({ id });
    toast.success(`${name} deleted`, { undo: () => restore.mutateAsync({ id }) });
  }

  return (
    <Stack gap="3">
      <Text color="fg.muted">
        Each automation rule sends its category’s active template.
        {can('tools_settings:create') && ' To write your own, open a starter and save it.'}
      </Text>
      <Loaded query={query}>
        {({ templates, starters }) => (
          <Rows>
            {category.options.map((key) => {
              const own = templates.filter((template) => template.category === key);
              return (
                <Grid
                  key={key}
                  role="group"
                  aria-label={CATEGORIES[key]}
                  px="4"
                  py="2"
                  templateColumns={{ base: 'minmax(0, 1fr)', md: '10rem minmax(0, 1fr)' }}
                >
                  <Flex h="7" align="center" fontWeight="medium">
                    {CATEGORIES[key]}
                  </Flex>
                  <Stack gap="0">
                    {own.map(({ id, name, subject, isActive }) => (
                      <Line
                        key={id}
                        {...{ name, subject, isActive }}
                        to={emailTemplateLink(id)}
                        onRemove={can('tools_settings:delete') ? () => removeTemplate(id, name) : undefined}
                      />
                    ))}
                    <Line
                      name="Starter"
                      to={emailTemplateLink(key)}
                      subject={starters[key].subject}
                      isActive={!isPickedByHand(key) && !own.some(({ isActive }) => isActive)}
                    />
                  </Stack>
                </Grid>
              );
            })}
          </Rows>
        )}
      </Loaded>
    </Stack>
  );
}
