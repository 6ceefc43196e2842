import { Box, Button, chakra, Flex, NativeSelect, type SystemStyleObject, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { type Matrix, MATRIX_ROLES } from '#shared/features/team.ts';
import { RESOURCES } from '#shared/permissions.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { CLEAR_OF_CORNER, Form, SubmitButton } from '#web/ui/form/form.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toast.ts';
import { MatrixCell } from './matrix-cell.tsx';
import { cellsSchema, toCells, toRoles } from './matrix-cells.ts';
import { ROLE_LABELS } from './member-labels.tsx';
import { RESOURCE_LABELS } from './resource-labels.ts';

const TABLE: SystemStyleObject = {
  w: 'full',
  '& th, & td': {
    px: '2',
    py: '1.5',
    textAlign: 'start',
    borderBottomWidth: '1px',
    borderColor: 'border.muted',
  },
  '& th': { fontWeight: 'medium' },
  '& thead th': { color: 'fg.muted', fontSize: 'xs', borderColor: 'border' },
  '& tbody tr:hover': { bg: 'bg.subtle' },
  '& [data-ticks]': { display: 'flex', gap: '0.5' },
  '& label': {
    position: 'relative',
    display: 'grid',
    placeItems: 'center',
    boxSize: { base: '8', xl: '6' },
    borderRadius: 'l1',
    boxShadow: 'inset 0 0 0 1px {colors.border}',
    color: 'fg.muted',
    fontSize: 'xs',
  },
  '& label:has(:checked)': {
    bg: 'brand.solid',
    color: 'brand.contrast',
    fontWeight: 'semibold',
    boxShadow: 'none',
  },
  '& label:has(:focus-visible)': { outline: '2px solid {colors.brand.solid}', outlineOffset: '1px' },
  '& input': { position: 'absolute', inset: 0, boxSize: 'full', opacity: 0, cursor: 'button' },
  // Where six columns do not fit, one role shows at a time.
  '& [data-shown=false]': { xlDown: { display: 'none' } },
};

function MatrixForm({ matrix, onDiscard }: { matrix: Matrix; onDiscard: () => void }): ReactNode {
  const [shownRole, setShownRole] = useState('staff');
  const save = trpc.roles.saveMatrix.useMutation();
  const form = useActionForm({
    schema: cellsSchema,
    defaultValues: toCells(matrix),
    submit: (cells, version) => save.mutateAsync({ version, roles: toRoles(cells) }),
    editing: {
      version: matrix.version,
      loadLatest: async () => {
        const latest = await trpcClient.roles.matrix.query();
        return { version: latest.version, values: toCells(latest) };
      },
    },
    onSaved: () => toast.success('Permissions saved', { description: 'They apply at once.' }),
  });

  return (
    <Form form={form}>
      <Text color="fg.muted">
        V view, C create, E edit, D delete. A user’s roles add up. Admin has everything, and alone manages
        users and roles.
      </Text>
      <NativeSelect.Root hideFrom="xl">
        <NativeSelect.Field
          aria-label="Role"
          value={shownRole}
          onChange={(event) => setShownRole(event.target.value)}
        >
          {MATRIX_ROLES.map((role) => (
            <option key={role} value={role}>
              {ROLE_LABELS[role]}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
      <chakra.table aria-label="Permissions" css={TABLE}>
        <thead>
          <tr>
            <th scope="col">Area</th>
            {MATRIX_ROLES.map((role) => (
              <th key={role} scope="col" data-shown={role === shownRole}>
                {ROLE_LABELS[role]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {RESOURCES.map((resource) => (
            <tr key={resource}>
              <th scope="row">
                {RESOURCE_LABELS[resource].label}
                <Box color="fg.muted" fontSize="xs" fontWeight="normal">
                  {RESOURCE_LABELS[resource].covers}
                </Box>
              </th>
              {MATRIX_ROLES.map((role) => (
                <td key={role} data-shown={role === shownRole}>
                  <MatrixCell form={form} role={role} resource={resource} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </chakra.table>
      {form.formState.isDirty && (
        <Flex
          data-page-foot
          css={CLEAR_OF_CORNER}
          position="sticky"
          bottom="0"
          py="3"
          mt="-4"
          gap="2"
          justify="end"
          bg="bg"
          borderTopWidth="1px"
        >
          <Button variant="outline" onClick={onDiscard}>
            Discard
          </Button>
          <SubmitButton form={form}>Save permissions</SubmitButton>
        </Flex>
      )}
    </Form>
  );
}

export function RoleMatrix(): ReactNode {
  const [attempt, setAttempt] = useState(0);
  // Never from the cache: the form keeps the matrix that it starts with.
  const query = trpc.roles.matrix.useQuery();
  return (
    <Loaded query={{ ...query, data: query.isFetchedAfterMount ? query.data : undefined }}>
      {(matrix) => <MatrixForm key={attempt} matrix={matrix} onDiscard={() => setAttempt(attempt + 1)} />}
    </Loaded>
  );
}
