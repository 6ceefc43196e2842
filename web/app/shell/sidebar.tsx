import { Flex, IconButton } from '@chakra-ui/react';
import { PanelLeftClose, PanelLeftOpen, Pin, PinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { SECTIONS } from '../sections.ts';
import { SIDEBAR_WIDTH } from './measures.ts';
import { AgencyMark, SectionLinks, ViewerCard } from './navigation.tsx';
import type { SidebarState } from './use-sidebar.ts';

export function Sidebar({ state, agencyName }: { state: SidebarState; agencyName: string }): ReactNode {
  const { expanded, autoHide } = state;
  const toggleLabel = expanded ? 'Collapse sidebar' : 'Expand sidebar';

  return (
    <Flex
      as="aside"
      aria-label="Sidebar"
      hideBelow="md"
      direction="column"
      position="fixed"
      insetY="0"
      zIndex="banner"
      w={expanded ? SIDEBAR_WIDTH.expanded : SIDEBAR_WIDTH.collapsed}
      px="3"
      overflowX="hidden"
      bg="bg.canvas"
      boxShadow={autoHide && expanded ? 'lg' : 'inset -1px 0 {colors.border}'}
      transition="width 150ms"
      _motionReduce={{ transition: 'none' }}
      onMouseEnter={state.enter}
      onMouseLeave={state.leave}
    >
      <AgencyMark name={agencyName} compact={!expanded} />
      <SectionLinks sections={SECTIONS} compact={!expanded} />
      <Flex px="7px" pb="2" gap="1" direction={expanded ? 'row' : 'column-reverse'} align="start">
        <IconButton
          variant="ghost"
          color="fg.muted"
          aria-label={toggleLabel}
          title={toggleLabel}
          onClick={state.toggleExpanded}
        >
          {expanded ? <PanelLeftClose /> : <PanelLeftOpen />}
        </IconButton>
        <IconButton
          variant="ghost"
          color={autoHide ? 'brand.fg' : 'fg.muted'}
          aria-label="Auto-hide sidebar"
          title="Auto-hide sidebar"
          aria-pressed={autoHide}
          onClick={state.toggleAutoHide}
        >
          {autoHide ? <PinOff /> : <Pin />}
        </IconButton>
      </Flex>
      <ViewerCard compact={!expanded} />
    </Flex>
  );
}
