import { Box, Button, Flex, Grid, List, Stack, Text } from '@chakra-ui/react';
import { Download, Eraser } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { clientDataPath, type ErasureInput } from '#shared/features/privacy.ts';
import { linkTo } from '#shared/links.ts';
import { plural } from '#shared/text.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { toast } from '#web/ui/toast.ts';

type Plan = RouterOutputs['privacy']['planErasure'];

function Points({ title, points }: { title: string; points: string[] }): ReactNode {
  return (
    <Box px="4" pt="3" pb="4" borderWidth="1px" borderRadius="l3" overflowWrap="anywhere">
      <Section title={title}>
        <List.Root gap="1.5" ps="4">
          {points.map((point, index) => (
            <List.Item key={index}>{point}</List.Item>
          ))}
        </List.Root>
      </Section>
    </Box>
  );
}

function Sharers({ sharers, moreSharers }: Plan): ReactNode {
  if (sharers.length === 0) return null;
  return (
    <Section title="Others with the same details">
      <Text color="fg.muted">
        They keep these, and so does the text of other clients’ records. If one of them is the same person,
        merge or erase that record too.
      </Text>
      <List.Root gap="1.5" ps="4">
        {sharers.map(({ type, name, clientId, shares }, index) => (
          <List.Item key={index}>
            <TextLink to={linkTo.client(clientId)}>{name}</TextLink>, a {type} with the same{' '}
            {new Intl.ListFormat('en-GB').format(shares)}
          </List.Item>
        ))}
        {moreSharers > 0 && <List.Item>{plural(moreSharers, 'other')}</List.Item>}
      </List.Root>
    </Section>
  );
}

function Erasure({ input, plan }: { input: ErasureInput; plan: Plan }): ReactNode {
  const navigate = useNavigate();
  const erase = trpc.privacy.erase.useMutation();
  const { name, obstacles } = plan;
  const isClient = input.type === 'client';
  const home = linkTo.client(plan.clientId) + (isClient ? '' : '?tab=travellers');

  const ask = (): Promise<boolean> =>
    confirm({
      title: `Erase ${name} for good?`,
      message: 'Nothing goes to the trash, and nobody can bring it back.',
      confirmLabel: 'Erase for good',
      danger: true,
      run: async () => {
        await erase.mutateAsync(input);
        toast.success(`The ${input.type} was erased`);
        await navigate(home, { replace: true });
      },
    });

  return (
    <Page
      title={`Erase ${name}`}
      subtitle="For someone who has asked you to delete their data. It cannot be undone."
      back={{ to: home, label: 'Client' }}
      width="narrow"
    >
      <Stack gap="5">
        {obstacles && (
          <Notice tone="warning">
            {name} cannot be erased yet: {obstacles}.
          </Notice>
        )}
        <Grid templateColumns={{ base: '1fr', md: '1fr 1fr' }} gap="4">
          <Points title="What goes" points={plan.goes} />
          <Points title="What stays" points={plan.stays} />
        </Grid>
        <Sharers {...plan} />
        <Flex gap="2" justify="end" wrap="wrap">
          {isClient && (
            <ActionButton
              action={{ label: 'Download their data', icon: Download, href: clientDataPath(input.id) }}
            />
          )}
          {!obstacles && (
            <Button colorPalette="red" onClick={() => void ask()}>
              <Eraser />
              Erase {input.type}
            </Button>
          )}
        </Flex>
      </Stack>
    </Page>
  );
}

function ErasePage({ type }: Pick<ErasureInput, 'type'>): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.privacy.planErasure.useQuery({ type, id }, { gcTime: 0 });
  return <Loaded query={query}>{(plan) => <Erasure input={{ type, id }} plan={plan} />}</Loaded>;
}

export const EraseClientPage = (): ReactNode => <ErasePage type="client" />;
export const EraseTravellerPage = (): ReactNode => <ErasePage type="traveller" />;
