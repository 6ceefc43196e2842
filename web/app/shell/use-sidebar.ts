import { useRef, useState } from 'react';

const AUTO_HIDE_KEY = 'sidebar-auto-hide';
const LEAVE_DELAY_MS = 300;

export interface SidebarState {
  expanded: boolean;
  autoHide: boolean;
  toggleExpanded: () => void;
  toggleAutoHide: () => void;
  enter: () => void;
  leave: () => void;
}

export function useSidebar(): SidebarState {
  const [autoHide, setAutoHide] = useState(() => localStorage.getItem(AUTO_HIDE_KEY) === 'true');
  const [expanded, setExpanded] = useState(!autoHide);
  const leaveTimer = useRef<number>(undefined);

  function saveAutoHide(on: boolean): void {
    clearTimeout(leaveTimer.current);
    localStorage.setItem(AUTO_HIDE_KEY, String(on));
    setAutoHide(on);
  }

  return {
    expanded,
    autoHide,
    toggleExpanded: () => {
      saveAutoHide(false);
      setExpanded(!expanded);
    },
    toggleAutoHide: () => saveAutoHide(!autoHide),
    enter: () => {
      clearTimeout(leaveTimer.current);
      if (autoHide) setExpanded(true);
    },
    leave: () => {
      clearTimeout(leaveTimer.current);
      if (autoHide) leaveTimer.current = window.setTimeout(() => setExpanded(false), LEAVE_DELAY_MS);
    },
  };
}
