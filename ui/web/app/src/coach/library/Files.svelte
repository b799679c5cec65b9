<!-- The files that the library is made of, to add to and to remove. -->
<script lang="ts">
  import Button from '../../controls/Button.svelte';
  import Confirm from '../../controls/Confirm.svelte';
  import Segmented from '../../controls/Segmented.svelte';
  import type { Collection, LibraryContents } from '../../generated/library';
  import { t } from '../../lib/text.svelte';
  import { Attempt } from '../attempt.svelte';
  import { removeCollection } from './api';
  import { importing, MOST_MEBIBYTES } from './importing.svelte';
  import ImportReport from './ImportReport.svelte';

  let { contents }: { contents: LibraryContents } = $props();

  const FEW = 4;
  const attempt = new Attempt();
  let picker: HTMLInputElement;
  let isForClub = $state(false);
  let showsAll = $state(false);
  let doomed = $state.raw<Collection>();
  const latest = $derived([...contents.collections].reverse());
  const owners = $derived([
    { value: false, label: t('library-for-me') },
    { value: true, label: t('library-for-club') },
  ]);

  function add(files: FileList | null | undefined) {
    void importing.add([...(files ?? [])], isForClub && contents.is_organiser);
    picker.value = '';
  }

  function ondrop(event: DragEvent) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    add(event.dataTransfer.files);
  }

  const remove = ({ id }: Collection) =>
    attempt.run(async () => {
      await removeCollection(id);
      importing.noteRemoval();
    });
</script>

<svelte:window {ondrop} ondragover={(event) => event.preventDefault()} />

<p class="small soft">{t('library-files-about', { max: MOST_MEBIBYTES })}</p>
{#if contents.is_organiser}<Segmented
    label={t('library-for-whom')}
    options={owners}
    bind:value={isForClub}
  />{/if}
<input bind:this={picker} type="file" multiple hidden onchange={() => add(picker.files)} />
<Button icon="plus" disabled={importing.current !== undefined} onclick={() => picker.click()}>
  {t('library-add')}
</Button>
<ImportReport />
<ul class="plain-list">
  {#each showsAll ? latest : latest.slice(0, FEW) as file (file.id)}
    <li data-collection>
      <p>
        <bdi>{file.title}</bdi>
        {#if file.club}<span class="tag">{t('library-club')}</span>{/if}
        <small class="soft figures">{t('library-count', { count: file.games })}</small>
      </p>
      {#if !file.club || contents.is_organiser}
        <Button
          kind="quiet"
          icon="close"
          label={t('library-remove', { title: file.title })}
          onclick={() => (doomed = file)}
        />
      {/if}
    </li>
  {/each}
  {#if contents.played > 0}<li class="small soft">{t('library-played', { count: contents.played })}</li>{/if}
</ul>
{#if latest.length > FEW && !showsAll}
  <Button kind="quiet" onclick={() => (showsAll = true)}>{t('study-show-all')}</Button>
{/if}
{#if doomed}
  {const file = $derived(doomed)}
  <Confirm
    title={t('library-remove', { title: file.title })}
    about={t('library-remove-about')}
    action={t('library-remove-action')}
    onconfirm={() => remove(file)}
    onclose={() => (doomed = undefined)}
  />
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  li:last-child {
    padding-bottom: 0;
  }
  small {
    display: block;
  }
</style>
