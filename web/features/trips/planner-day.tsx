import { Box, Button, Center, chakra, Flex, Heading, Span, Text } from '@chakra-ui/react';
import { Draggable, Droppable } from '@hello-pangea/dnd';
import { CircleAlert, GripVertical, Lock, type LucideIcon, Moon, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTripDay } from '#shared/features/trips.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import type { Action, Maybe } from '#web/ui/action.tsx';
import type { ItemDraft } from './item-dialog.tsx';
import { ItemLine } from './item-line.tsx';
import type { TripDay, TripItem } from './trip-labels.ts';

/** Absent for someone who may only read the plan. */
export interface PlanControls {
  open: (draft: ItemDraft) => void;
  addStay: (day: TripDay) => void;
  actionsOf: (item: TripItem) => Maybe<Action>[];
}

function Remark({
  icon: Icon,
  color,
  children,
}: {
  icon: LucideIcon;
  color: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Flex gap="1.5" color={color} fontSize="sm" whiteSpace="pre-line" overflowWrap="anywhere">
      <Icon size={13} style={{ marginTop: 3, flexShrink: 0 }} />
      {children}
    </Flex>
  );
}

function ItemRow({
  item,
  index,
  controls,
}: {
  item: TripItem;
  index: number;
  controls?: PlanControls;
}): ReactNode {
  const heading = controls && (
    <chakra.button
      type="button"
      textAlign="start"
      minH="6"
      cursor="button"
      _hover={{ textDecoration: 'underline' }}
      onClick={() => controls.open(item)}
    >
      {item.title}
    </chakra.button>
  );
  return (
    <Draggable draggableId={item.id} index={index} isDragDisabled={!controls}>
      {({ innerRef, draggableProps, dragHandleProps }, { isDragging }) => (
        <Flex
          ref={innerRef}
          {...draggableProps}
          bg="bg"
          py="2"
          px={controls ? '1' : '3'}
          gap="1"
          align="start"
          borderRadius="l2"
          boxShadow={isDragging ? 'lg' : undefined}
        >
          {controls && (
            <Center
              {...dragHandleProps}
              aria-label={`Reorder ${item.title}`}
              w="6"
              h="7"
              flexShrink="0"
              borderRadius="l1"
              color="fg.subtle"
              focusVisibleRing="outside"
            >
              <GripVertical size={14} />
            </Center>
          )}
          <ItemLine item={item} heading={heading}>
            {item.internalNote && (
              <Remark icon={Lock} color="fg.muted">
                Staff note: {item.internalNote}
              </Remark>
            )}
            {item.overlaps && (
              <Remark icon={CircleAlert} color="fg.warning">
                Overlaps with {item.overlaps}
              </Remark>
            )}
          </ItemLine>
          {controls && (
            <ActionMenu
              label={`Actions for ${item.title}`}
              actions={controls.actionsOf(item)}
              variant="ghost"
              size="xs"
            />
          )}
        </Flex>
      )}
    </Draggable>
  );
}

export function PlannerDay({
  day,
  number,
  controls,
}: {
  day: TripDay;
  number: number;
  controls?: PlanControls;
}): ReactNode {
  const { date, zone, items, night } = day;
  return (
    <Box as="section" aria-label={`Day ${number}`} borderWidth="1px" borderRadius="l3">
      <Flex
        align="center"
        justify="space-between"
        h="10"
        ps="3"
        pe="1"
        bg="bg.subtle"
        borderTopRadius="l3"
        borderBottomWidth="1px"
      >
        <Heading as="h2" textStyle="sm">
          Day {number}{' '}
          <Span ms="1" color="fg.muted" fontWeight="normal">
            {formatTripDay(date)}
          </Span>
        </Heading>
        {controls && (
          <Button
            size="xs"
            variant="ghost"
            aria-label={`Add to day ${number}`}
            onClick={() => controls.open({ kind: 'activity', day: date, zone })}
          >
            <Plus />
            Add
          </Button>
        )}
      </Flex>
      <Droppable droppableId={date}>
        {({ innerRef, droppableProps, placeholder }, { isDraggingOver }) => (
          <Box
            ref={innerRef}
            {...droppableProps}
            position="relative"
            minH="12"
            py="0.5"
            bg={isDraggingOver ? 'brand.subtle' : undefined}
          >
            {items.length === 0 && !isDraggingOver && (
              <Text position="absolute" top="3.5" left="3" color="fg.muted">
                Nothing planned
              </Text>
            )}
            {items.map((item, index) => (
              <ItemRow key={item.id} item={item} index={index} controls={controls} />
            ))}
            {placeholder}
          </Box>
        )}
      </Droppable>
      {night && (
        <Flex
          align="center"
          justify="space-between"
          minH="9"
          ps="3"
          pe="1"
          borderTopWidth="1px"
          borderTopStyle="dashed"
        >
          <Remark
            icon={night.kind === 'none' ? CircleAlert : Moon}
            color={night.kind === 'none' ? 'fg.warning' : 'fg.muted'}
          >
            {night.kind === 'none'
              ? 'No stay for this night'
              : `${night.kind === 'stay' ? 'Night at' : 'Night on board:'} ${night.title}`}
          </Remark>
          {night.kind === 'none' && controls && (
            <Button size="xs" variant="ghost" onClick={() => controls.addStay(day)}>
              Add a stay
            </Button>
          )}
        </Flex>
      )}
    </Box>
  );
}
