import { Button, Text } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { PageSpinner } from '#web/app/page-spinner.tsx';
import { LonePage } from '#web/ui/lone-page.tsx';
import { Loaded } from '#web/ui/states.tsx';

interface Props<Details> {
  /** What the link is for, or null when it is dead. */
  check: (token: string) => Promise<Details | null>;
  /** How to get another link. */
  advice: string;
  children: (token: string, details: Details) => ReactNode;
}

/** The page that a single-use link opens. Opening it spends nothing, so a mail scanner's visit does no harm. */
export function LinkPage<Details>({ check, advice, children }: Props<Details>): ReactNode {
  // After the #, the token reaches no server log.
  const { pathname, hash } = useLocation();
  const token = hash.slice(1);
  const link = useQuery({
    queryKey: ['link', pathname, token],
    queryFn: async () => ({ details: token ? await check(token) : null }),
    staleTime: 'static',
    gcTime: 0,
  });

  return (
    <Loaded query={link} skeleton={<PageSpinner />}>
      {({ details }) =>
        details ? (
          children(token, details)
        ) : (
          <LonePage title="This link no longer works">
            <Text textAlign="center">It has expired or has already been used. {advice}</Text>
            <Button asChild>
              <Link to="/auth">Go to sign in</Link>
            </Button>
          </LonePage>
        )
      }
    </Loaded>
  );
}
