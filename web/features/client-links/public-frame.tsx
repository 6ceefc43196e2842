import { Box, Flex, Image, Link, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props {
  /** Of the browser's tab. */
  title: string;
  agency: { name: string; logoUrl: string | null; phone: string | null; email: string | null };
  wide?: boolean;
  children: ReactNode;
}

/** The agency's own page, as a client sees it on a phone. */
export function PublicFrame({ title, agency, wide, children }: Props): ReactNode {
  const column = { w: 'full', maxW: wide ? '6xl' : '3xl', mx: 'auto', px: { base: '4', md: '6' } };
  return (
    <Flex direction="column" minH="100dvh" bg="bg.canvas" fontSize="md" overflowWrap="anywhere">
      <title>{`${title} · ${agency.name}`}</title>
      <Box as="header" bg="bg" borderBottomWidth="1px">
        <Flex {...column} py="3" minH="14" align="center" gap="3">
          {agency.logoUrl && (
            <Image src={agency.logoUrl} alt="" h="9" maxW="36" fit="contain" bg="white" borderRadius="l1" />
          )}
          <Text fontWeight="semibold" color="brand.fg">
            {agency.name}
          </Text>
        </Flex>
      </Box>
      <Stack as="main" {...column} flex="1" gap="5" py={{ base: '5', md: '10' }}>
        {children}
      </Stack>
      <Flex as="footer" {...column} pb="8" columnGap="4" wrap="wrap" align="center" fontSize="sm">
        <Text color="fg.muted">Questions? Contact {agency.name}.</Text>
        {agency.phone && (
          <Link href={`tel:${agency.phone.replace(/[^\d+]/g, '')}`} py="2">
            {agency.phone}
          </Link>
        )}
        {agency.email && (
          <Link href={`mailto:${agency.email}`} py="2">
            {agency.email}
          </Link>
        )}
      </Flex>
    </Flex>
  );
}
