import { Box, Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { reportLink } from '#shared/features/reports.ts';
import { trpc } from '#web/app/trpc.ts';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';

/** The reports that this person may read, or only one group of them. */
function ReportList({ only }: { only?: string }): ReactNode {
  const query = trpc.reports.list.useQuery();
  return (
    <Loaded query={query}>
      {(reports) => (
        <Stack gap="6" maxW="6xl">
          {[...new Set(only ? [only] : reports.map(({ group }) => group))].map((group) => (
            <Section key={group} title={group}>
              <Grid gap="3" templateColumns="repeat(auto-fill, minmax(15rem, 1fr))">
                {reports
                  .filter((report) => report.group === group)
                  .map(({ id, title, summary }) => (
                    <Box
                      asChild
                      key={id}
                      px="4"
                      py="3"
                      borderWidth="1px"
                      borderRadius="l3"
                      boxShadow="xs"
                      _hover={{ bg: 'bg.subtle', borderColor: 'border.emphasized' }}
                    >
                      <Link to={reportLink(id)}>
                        <Text fontWeight="medium">{title}</Text>
                        <Text color="fg.muted" fontSize="xs" mt="0.5">
                          {summary}
                        </Text>
                      </Link>
                    </Box>
                  ))}
              </Grid>
            </Section>
          ))}
        </Stack>
      )}
    </Loaded>
  );
}

export function AllReports(): ReactNode {
  return <ReportList />;
}

export function ClientReports(): ReactNode {
  return <ReportList only="Clients" />;
}
