import { Box, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function DocumentTitle({ children }: { children: string }): ReactNode {
  return <title>{`${children} · Lakbay`}</title>;
}

export interface PageProps {
  title: string;
  back?: { to: string; label: string };
  /** Before the title, such as a person's initials. */
  mark?: ReactNode;
  status?: ReactNode;
  subtitle?: ReactNode;
  actions?: ReactNode;
  width?: keyof typeof WIDTHS;
  children: ReactNode;
}

const WIDTHS = { narrow: '3xl', medium: '6xl', full: 'none' };

export function Page({
  title,
  back,
  mark,
  status,
  subtitle,
  actions,
  width = 'full',
  children,
}: PageProps): ReactNode {
  return (
    <Box maxW={WIDTHS[width]} mx="auto">
      <DocumentTitle>{title}</DocumentTitle>
      {back && (
        <Flex
          asChild
          display="inline-flex"
          align="center"
          gap="1.5"
          h="6"
          mb="2"
          color="fg.muted"
          _hover={{ color: 'fg' }}
        >
          <Link to={back.to}>
            <ArrowLeft size={14} />
            {back.label}
          </Link>
        </Flex>
      )}
      <Flex align="center" justify="space-between" gap="3" wrap="wrap" mb={subtitle || back ? '6' : '3'}>
        <Flex align="center" gap="3" minW="0">
          {mark}
          <Box minW="0" overflowWrap="anywhere">
            <Flex align="center" columnGap="3" wrap="wrap">
              <Heading as="h1" textStyle="xl" letterSpacing="-0.015em">
                {title}
              </Heading>
              {status}
            </Flex>
            {subtitle && (
              <Text as="div" color="fg.muted">
                {subtitle}
              </Text>
            )}
          </Box>
        </Flex>
        {actions && (
          <Flex gap="2" wrap="wrap">
            {actions}
          </Flex>
        )}
      </Flex>
      {children}
    </Box>
  );
}

interface SectionProps {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, actions, children }: SectionProps): ReactNode {
  return (
    <Stack as="section" gap="2" minW="0">
      <Flex align="center" justify="space-between" gap="3" minH="7">
        <Heading as="h2" textStyle="sm">
          {title}
        </Heading>
        {actions}
      </Flex>
      {children}
    </Stack>
  );
}
