import { Badge, Box, Flex, Stack, Text, Wrap } from '@chakra-ui/react';
import { ArrowLeftRight, Merge } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation, useNavigate, useParams, useSearchParams } from 'react-router';
import { formatDay, manilaDay } from '#shared/days.ts';
import { DUPLICATES_PATH, type MergeInput, mergePath } from '#shared/features/merge.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { Page } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { toast } from '#web/ui/toast.ts';
import { CELL, FieldPick, PickRow, type Preview, SIDES, TWO_COLUMNS } from './field-picks.tsx';

interface Props {
  preview: Preview;
  /** Where to go once merged. */
  next: string;
  reload: () => unknown;
}

function MergeForm({ preview, next, reload }: Props): ReactNode {
  const { keep, merge, tags } = preview;
  const navigate = useNavigate();
  const { search } = useLocation();
  const mutation = trpc.clients.merge.useMutation({ onError: () => void reload() });
  const [picks, setPicks] = useState<MergeInput['picks']>({});

  async function run(): Promise<void> {
    const versions = { keep: keep.version, merge: merge.version };
    const { name } = await mutation.mutateAsync({ keepId: keep.id, mergeId: merge.id, picks, versions });
    toast.success(`Merged into ${name}`);
    await navigate(next, { replace: true });
  }
  const ask = (): Promise<boolean> =>
    confirm({
      title: 'Merge these two clients?',
      message: 'They become one client, with all the records of both. This cannot be undone.',
      confirmLabel: 'Merge',
      run,
    });

  return (
    <Stack gap="4">
      <Box borderWidth="1px" borderRadius="l3" overflow="hidden">
        <PickRow label="Client">
          <Box {...TWO_COLUMNS}>
            {SIDES.map((side) => (
              <Box key={side} {...CELL}>
                <Text fontWeight="medium">
                  <TextLink to={linkTo.client(preview[side].id)}>{preview[side].name}</TextLink>
                </Text>
                <Text color="fg.muted">
                  {side === 'keep' ? 'Kept' : 'Merged in'}
                  <br />
                  Added {formatDay(manilaDay(preview[side].createdAt))}
                </Text>
              </Box>
            ))}
          </Box>
        </PickRow>
        {preview.fields.map((choice) => (
          <FieldPick
            key={choice.field}
            choice={choice.fixed ? choice : { ...choice, pick: picks?.[choice.field] ?? choice.pick }}
            onPick={(side) => setPicks({ ...picks, [choice.field]: side })}
          />
        ))}
        {tags.length > 0 && (
          <PickRow label="Tags">
            <Wrap gap="1" {...CELL}>
              {tags.map((tag) => (
                <Badge key={tag} whiteSpace="normal">
                  {tag}
                </Badge>
              ))}
            </Wrap>
          </PickRow>
        )}
      </Box>
      <Text color="fg.muted">
        Travellers, notes, enquiries, quotes, bookings, invoices and payments all move to the kept client.
        Issued invoices stay as they were billed. Values that you do not pick are noted on the timeline.
      </Text>
      <Flex gap="2" justify="end">
        <ActionButton
          action={{
            label: 'Swap',
            icon: ArrowLeftRight,
            run: () => navigate(mergePath(merge.id, keep.id) + search, { replace: true }),
          }}
        />
        <ActionButton variant="solid" action={{ label: 'Merge clients', icon: Merge, run: ask }} />
      </Flex>
    </Stack>
  );
}

export function MergePage(): ReactNode {
  const { keepId = '', mergeId = '' } = useParams();
  const review = useSearchParams()[0].get('review');
  const query = trpc.clients.previewMerge.useQuery({ keepId, mergeId }, { gcTime: 0 });
  const back = review
    ? { to: `${DUPLICATES_PATH}?tab=${encodeURIComponent(review)}`, label: 'Duplicates' }
    : { to: linkTo.client(keepId), label: 'Client' };

  return (
    <Page
      title="Merge clients"
      subtitle="Where they differ, pick the value to keep."
      back={back}
      width="narrow"
    >
      <Loaded query={query}>
        {(preview) => <MergeForm key={keepId} preview={preview} next={back.to} reload={query.refetch} />}
      </Loaded>
    </Page>
  );
}
