import { Flex, Stack, Text } from '@chakra-ui/react';
import { FileSignature, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { toast } from '#web/ui/toast.ts';

export function TemplateList(): ReactNode {
  const can = useCan();
  const query = trpc.contractTemplates.list.useQuery();
  const remove = trpc.contractTemplates.remove.useMutation();
  const restore = trpc.contractTemplates.restore.useMutation();

  async function removeTemplate(id: string, name: string): Promise<void> {
    await remove.mutateAsync({ id });
    toast.success(`${name} deleted`, { undo: () => restore.mutateAsync({ id }) });
  }

  return (
    <Stack gap="3" maxW="3xl" pt="1">
      <Flex gap="3" align="center" justify="space-between" wrap="wrap">
        <Text color="fg.muted">
          The wording that contracts start from. Have your lawyer read it before you rely on it.
        </Text>
        {can('tools_settings:create') && (
          <ActionButton
            variant="solid"
            action={{ label: 'New template', icon: Plus, to: '/templates/new' }}
          />
        )}
      </Flex>
      <Loaded query={query}>
        {(templates) =>
          templates.length === 0 ? (
            <EmptyState
              icon={FileSignature}
              title="No templates"
              message="Write your terms once, and every contract can start from them."
            />
          ) : (
            templates.map(({ id, name, body }) => (
              <Flex key={id} gap="4" px="4" py="3" align="center" borderWidth="1px" borderRadius="l3">
                <Stack flex="1" minW="0" gap="0.5" align="start" overflowWrap="anywhere">
                  <TextLink to={`/templates/${id}`}>{name}</TextLink>
                  <Text color="fg.muted" lineClamp="1">
                    {body.slice(0, 200)}
                  </Text>
                </Stack>
                {can('tools_settings:delete') && (
                  <ActionButton
                    size="sm"
                    variant="ghost"
                    action={{ label: 'Delete', icon: Trash2, run: () => removeTemplate(id, name) }}
                  />
                )}
              </Flex>
            ))
          )
        }
      </Loaded>
    </Stack>
  );
}
