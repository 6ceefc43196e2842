import { createToaster } from '@chakra-ui/react';
import { readRefusal } from './refusal.ts';

export const toaster = createToaster({
  placement: 'bottom-end',
  duration: 4000,
  max: 3,
  pauseOnPageIdle: true,
});

/** A problem comes with a sentence on what to do, which takes longer to read than "Saved". */
const PROBLEM_MS = 8000;

interface ToastOptions {
  description?: string;
  undo?: () => Promise<unknown>;
}

export const toast = {
  success(title: string, { description, undo }: ToastOptions = {}): void {
    const action = undo && { label: 'Undo', onClick: () => void undo().catch(toast.refusal) };
    toaster.create({ type: 'success', title, description, action });
  },
  problem(title: string, description: string): void {
    toaster.create({ type: 'error', title, description, duration: PROBLEM_MS });
  },
  refusal: (error: unknown, title = 'That did not go through'): void => {
    toast.problem(title, readRefusal(error).message);
  },
};
