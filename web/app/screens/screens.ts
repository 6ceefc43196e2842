import type { ComponentType } from 'react';
import type { Needs } from '../viewer.ts';

export interface PageRoute {
  path: string;
  needs: Needs;
  Page: ComponentType;
}

export interface SectionTab {
  section: '/crm' | '/operations' | '/finance' | '/marketing' | '/emails' | '/tools-settings' | '/admin';
  /** The tab that this one is a subtab of. */
  parent?: { id: string; label: string };
  id: string;
  label: string;
  /** Beyond the section's own view permission. */
  needs?: Needs;
  /** Its address also opens for those who may not view the section. They see it alone. */
  forEveryone?: true;
  Content: ComponentType;
}

/** What one area adds inside the shell. Its lists are tabs of a section, and its records are pages. */
export interface Screens {
  tabs: SectionTab[];
  pages: PageRoute[];
}

export const FINANCIAL_MANAGEMENT = { id: 'financial-management', label: 'Financial management' };
export const BOOKS = { id: 'books', label: 'Books' };
export const SERVICES = { id: 'services', label: 'Services' };
export const TOOLS = { id: 'tools', label: 'Tools' };
export const SETTINGS = { id: 'settings', label: 'Settings' };
