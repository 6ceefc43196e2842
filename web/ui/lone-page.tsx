import { Center, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Logo } from './logo.tsx';
import { DocumentTitle } from './page.tsx';

interface Props {
  title: string;
  /** The browser tab's title, when it is not the heading. */
  documentTitle?: string;
  logoUrl?: string | null;
  subtitle?: ReactNode;
  footnote?: ReactNode;
  children: ReactNode;
}

const DAWN = 'radial-gradient(60rem 26rem at 50% -6rem, {colors.brand.muted}, transparent)';

/** One card in the middle of the window, for pages outside the shell. */
export function LonePage({
  title,
  documentTitle = title,
  logoUrl,
  subtitle,
  footnote,
  children,
}: Props): ReactNode {
  return (
    <Center
      as="main"
      minH="100dvh"
      px="4"
      pt="10"
      pb={{ base: '10', md: '24' }}
      bgColor="bg.canvas"
      bgImage={DAWN}
    >
      <DocumentTitle>{documentTitle}</DocumentTitle>
      <Stack w="full" maxW="25rem" gap="6" overflowWrap="anywhere">
        <Stack align="center" textAlign="center" gap="1">
          <Logo size={logoUrl ? 56 : 44} url={logoUrl} maxWidth={240} />
          <Heading as="h1" mt="4" textStyle="2xl" letterSpacing="-0.02em">
            {title}
          </Heading>
          {subtitle && <Text color="fg.muted">{subtitle}</Text>}
        </Stack>
        <Stack gap="4" p="6" bg="bg" borderWidth="1px" borderRadius="l3" boxShadow="xs">
          {children}
        </Stack>
        {footnote && (
          <Text color="fg.muted" fontSize="xs" textAlign="center">
            {footnote}
          </Text>
        )}
      </Stack>
    </Center>
  );
}
