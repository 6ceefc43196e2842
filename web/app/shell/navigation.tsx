import { Badge, Box, Flex, Span, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { displayName } from '#shared/text.ts';
import { Initials } from '#web/ui/initials.tsx';
import { Logo } from '#web/ui/logo.tsx';
import { mayOpen, type Section } from '../sections.ts';
import { useSession, useViewer } from '../viewer.ts';
import { currentSection } from './current-section.ts';

const SHOWN_ROLES = 2;

export function AgencyMark({ name, compact }: { name: string; compact?: boolean }): ReactNode {
  const logoUrl = useSession().data?.agency.logoUrl;
  return (
    <Flex h="12" px="2.5" gap="2.5" align="center" flexShrink="0">
      <Logo size={26} url={logoUrl} />
      <Text
        lineClamp={2}
        lineHeight="1.15"
        w="8.75rem"
        flex="1 0 auto"
        fontWeight="semibold"
        srOnly={compact || undefined}
        title={name}
      >
        {name}
      </Text>
    </Flex>
  );
}

interface LinksProps {
  sections: Section[];
  compact?: boolean;
  onFollow?: () => void;
}

export function SectionLinks({ sections, compact, onFollow }: LinksProps): ReactNode {
  const viewer = useViewer();
  const open = sections.filter((section) => mayOpen(viewer, section));
  const current = currentSection(open, useLocation().pathname);

  return (
    <Stack as="nav" aria-label="Main" flex="1" gap="0.5" py="2">
      {open.map(({ path, label, icon: Icon }) => (
        <Flex
          asChild
          key={path}
          h={{ base: '11', md: '8' }}
          px="15px"
          gap="3"
          align="center"
          borderRadius="l2"
          color="fg.muted"
          fontWeight="medium"
          whiteSpace="nowrap"
          _hover={{ bg: 'bg.emphasized/60', color: 'fg' }}
          _currentPage={{ bg: 'bg.emphasized', color: 'fg', '& svg': { color: 'brand.fg' } }}
        >
          <Link
            to={path}
            title={compact ? label : undefined}
            aria-current={path === current ? 'page' : undefined}
            onClick={onFollow}
          >
            <Icon size={16} />
            <Span srOnly={compact || undefined}>{label}</Span>
          </Link>
        </Flex>
      ))}
    </Stack>
  );
}

export function ViewerCard({ compact, onFollow }: Omit<LinksProps, 'sections'>): ReactNode {
  const { name, firstName, lastName, roles, avatarUrl } = useViewer();
  const more = roles.slice(SHOWN_ROLES);

  return (
    <Flex
      asChild
      h="16"
      px="7px"
      gap="2.5"
      align="center"
      flexShrink="0"
      borderTopWidth="1px"
      outlineOffset="-2px"
      _hover={{ color: 'brand.fg' }}
    >
      <Link to="/profile" title="Click to manage profile" onClick={onFollow}>
        <Initials name={`${firstName} ${lastName}`} photo={avatarUrl} size="md" />
        <Box minW="0" srOnly={compact || undefined}>
          <Text truncate fontWeight="medium">
            {name}
          </Text>
          <Flex gap="0.5">
            {roles.slice(0, SHOWN_ROLES).map((role) => (
              <Badge key={role} size="xs" bg="bg.emphasized">
                {displayName(role)}
              </Badge>
            ))}
            {more.length > 0 && (
              <Badge size="xs" bg="bg.emphasized" title={more.map(displayName).join(', ')}>
                +{more.length}
              </Badge>
            )}
          </Flex>
        </Box>
      </Link>
    </Flex>
  );
}
