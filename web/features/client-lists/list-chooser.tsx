import { Box, Button, Flex, Menu, Span, Stack, Text } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import type { ListChoice, ListChoices } from './use-list-choices.ts';

function ChoiceText({ label, count }: ListChoice): ReactNode {
  return (
    <>
      <Span flex="1" truncate textAlign="start">
        {label}
      </Span>{' '}
      <Span
        fontSize="xs"
        fontVariantNumeric="tabular-nums"
        fontWeight={count ? 'semibold' : 'normal'}
        color={count ? undefined : 'fg.muted'}
      >
        {count?.toLocaleString('en-PH')}
      </Span>
    </>
  );
}

export function ListRail({ groups, current }: ListChoices): ReactNode {
  return (
    <Stack as="nav" aria-label="Client lists" w="14.5rem" flexShrink="0" gap="3">
      {groups.map(([name, choices]) => (
        <Box key={name}>
          {name && (
            <Text px="2" pb="0.5" fontSize="xs" fontWeight="medium" color="fg.muted">
              {name}
            </Text>
          )}
          {choices.map((choice) => (
            <Flex
              asChild
              key={choice.key}
              align="center"
              gap="2"
              h="7"
              px="2"
              borderRadius="l2"
              _hover={{ bg: 'bg.muted' }}
              _currentPage={{ bg: 'brand.subtle', color: 'brand.fg', fontWeight: 'medium' }}
            >
              <Link to={choice.to} aria-current={choice.key === current.key ? 'page' : undefined}>
                <ChoiceText {...choice} />
              </Link>
            </Flex>
          ))}
        </Box>
      ))}
    </Stack>
  );
}

/** The rail, where there is no room for one. */
export function ListMenu({ groups, current }: ListChoices): ReactNode {
  const navigate = useNavigate();
  return (
    <Menu.Root lazyMount unmountOnExit positioning={{ strategy: 'fixed' }}>
      <Menu.Trigger asChild>
        <Button variant="outline" w={{ md: '72' }} flex={{ base: '1', md: 'none' }} minW="0">
          <Span srOnly>List: </Span>
          <ChoiceText {...current} />
          <ChevronDown />
        </Button>
      </Menu.Trigger>
      <Menu.Positioner>
        <Menu.Content w="max(18rem, var(--reference-width))">
          {groups.map(([name, choices]) => (
            <Menu.RadioItemGroup key={name} value={current.key}>
              <Menu.ItemGroupLabel
                srOnly={!name}
                pt="2"
                pb="0.5"
                fontSize="xs"
                fontWeight="medium"
                color="fg.muted"
              >
                {name || 'Everyone'}
              </Menu.ItemGroupLabel>
              {choices.map((choice) => (
                <Menu.RadioItem key={choice.key} value={choice.key} onClick={() => void navigate(choice.to)}>
                  <ChoiceText {...choice} />
                  <Menu.ItemIndicator />
                </Menu.RadioItem>
              ))}
            </Menu.RadioItemGroup>
          ))}
        </Menu.Content>
      </Menu.Positioner>
    </Menu.Root>
  );
}
