import { Box, Button, CloseButton, Drawer, Portal, Text } from '@chakra-ui/react';
import { CircleHelp } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Link } from 'react-router';
import { SECTIONS } from '../sections.ts';
import { AgencyMark, SectionLinks, ViewerCard } from './navigation.tsx';

const SWIPE_PX = 60;
const LISTED = SECTIONS.filter(({ resource }) => resource !== 'emails');

export function MobileDrawer({
  agencyName,
  onClose,
}: {
  agencyName: string;
  onClose: () => void;
}): ReactNode {
  const touchStart = useRef(0);
  return (
    <Drawer.Root open placement="start" onOpenChange={onClose}>
      <Portal>
        <Drawer.Backdrop />
        <Drawer.Positioner>
          <Drawer.Content
            maxW="72"
            px="3"
            bg="bg.canvas"
            onTouchStart={({ touches }) => (touchStart.current = touches[0]?.clientX ?? 0)}
            onTouchEnd={({ changedTouches }) =>
              touchStart.current - (changedTouches[0]?.clientX ?? Infinity) > SWIPE_PX && onClose()
            }
          >
            <Drawer.Title srOnly>Menu</Drawer.Title>
            <Box pe="9">
              <AgencyMark name={agencyName} />
            </Box>
            <CloseButton position="absolute" top="1.5" right="2" onClick={onClose} />
            <SectionLinks sections={LISTED} onFollow={onClose} />
            <Button asChild variant="outline" mb="3">
              <Link to="/help" onClick={onClose}>
                <CircleHelp /> Help
              </Link>
            </Button>
            <Text pb="3" textAlign="center" fontSize="xs" color="fg.muted">
              Swipe left or tap outside to close
            </Text>
            <ViewerCard onFollow={onClose} />
          </Drawer.Content>
        </Drawer.Positioner>
      </Portal>
    </Drawer.Root>
  );
}
