import type { Component } from 'svelte';
import Home from '../home/Home.svelte';
import { isGame } from '../lib/games';
import { match, type Params } from '../lib/match';
import { loadAllMessages } from '../lib/text.svelte';
import NotFound from './NotFound.svelte';

/** A page takes the `:name` parts of its pattern as props, and only the pattern knows which those are. */
type Load = () => Promise<{ default: Component<never> }>;

/** Every page but the first is fetched when it is needed. A `:game` is always a game's name. */
const ROUTES: Record<string, Load> = {
  '': async () => ({ default: Home }),
  'queue/:game': () => import('../setup/QueuePage.svelte'),
  'new/:game': () => import('../setup/SetupPage.svelte'),
  't/:id': () => import('../table/TablePage.svelte'),
  't/:id/screen': () => import('../table/ScreenPage.svelte'),
  club: () => import('../club/ClubPage.svelte'),
  'club/new': () => import('../events/NewEventPage.svelte'),
  'club/members': () => import('../club/MembersPage.svelte'),
  'club/log': () => import('../club/LogPage.svelte'),
  'm/:id': () => import('../club/MemberPage.svelte'),
  organiser: () => import('../club/InvitationPage.svelte'),
  'e/:id': () => import('../events/EventPage.svelte'),
  'e/:id/screen': () => import('../events/ProjectorPage.svelte'),
  'e/:id/table': () => import('../events/CrossTablePage.svelte'),
  'e/:id/compare': () => import('../events/ComparisonPage.svelte'),
  history: () => import('../scores/HistoryPage.svelte'),
  best: () => import('../scores/BestPage.svelte'),
  'review/:id': () => import('../coach/review/ReviewPage.svelte'),
  drills: () => import('../coach/drills/DrillsPage.svelte'),
  'drills/practise': () => import('../coach/drills/PractisePage.svelte'),
  counting: () => import('../coach/counting/CountingPage.svelte'),
  'counting/lesson': () => import('../coach/counting/LessonPage.svelte'),
  progress: () => import('../coach/progress/ProgressPage.svelte'),
  'analysis/:game': () => import('../coach/analysis/AnalysisPage.svelte'),
  import: () => import('../coach/files/ImportPage.svelte'),
  library: () => import('../coach/library/LibraryPage.svelte'),
  lines: () => import('../coach/library/LinesPage.svelte'),
  settings: () => import('../settings/SettingsPage.svelte'),
  identity: () => import('../settings/IdentityPage.svelte'),
};

export interface Loaded {
  path: string;
  Page: Component<Params>;
  params: Params;
}

export async function loadPage(path: string): Promise<Loaded> {
  for (const [pattern, load] of Object.entries(ROUTES)) {
    const params = match(pattern, path);
    if (!params || ('game' in params && !isGame(params.game))) continue;
    const [page] = await Promise.all([load(), path === '' ? undefined : loadAllMessages()]);
    return { path, params, Page: page.default as Component<Params> };
  }
  return { path, params: {}, Page: NotFound };
}
