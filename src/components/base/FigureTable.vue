<script setup lang="ts">
/**
 * Figures by name. The first heading is that of the names. A wide table scrolls inside its card.
 * One that is `stacked` has each name above its figures on a phone, and spells out the roles that this would lose.
 */
defineProps<{
  label: string
  stacked?: boolean
  headings: string[]
  rows: { name: string; cells: string[] }[]
}>()
</script>

<template>
  <div class="figure-table" :class="{ stacked }" role="group" :aria-label="label" tabindex="0">
    <table role="table">
      <thead>
        <tr role="row">
          <th v-for="(heading, at) in headings" :key="at" class="soft" role="columnheader" scope="col">
            <bdi>{{ heading }}</bdi>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ name, cells }, row) in rows" :key="row" role="row">
          <th role="rowheader" scope="row">
            <bdi>{{ name }}</bdi>
          </th>
          <td v-for="(cell, at) in cells" :key="at" role="cell">{{ cell }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.figure-table {
  overflow-x: auto;
  /* A shade tells of columns out of sight. At their end, paper lies over it. */
  background:
    linear-gradient(var(--paper), var(--paper)) right / 1.5rem 100% no-repeat local,
    linear-gradient(to left, var(--line), transparent) right / 1.25rem 100% no-repeat;
}

.figure-table table {
  width: 100%;
  border-collapse: collapse;
  font-size: var(--text-s);
}

.figure-table :is(th, td) {
  padding: var(--space-2) 0 var(--space-2) var(--space-2);
  text-align: end;
}

.figure-table td {
  white-space: var(--cell-wrap, nowrap);
}

.figure-table th {
  font-weight: 600;
}

.figure-table th:first-child {
  position: sticky;
  left: 0;
  min-width: 5.5em;
  padding-inline: 0 var(--space-1);
  background: var(--paper);
  text-align: start;
}

/* Only a name that is longer than this breaks within a word. */
.figure-table tbody bdi {
  display: block;
  width: var(--name-width, auto);
  max-width: 10em;
}

.figure-table tbody tr {
  border-top: 1px solid var(--line);
}

@media (width < 30rem) {
  .stacked tr {
    display: flex;
    flex-wrap: wrap;
    padding-block: var(--space-1);
  }

  .stacked tr > :is(th, td) {
    flex: 1 1 0;
    padding: 0;
    white-space: normal;
  }

  .stacked tr > th:first-child {
    flex-basis: 100%;
  }

  .stacked thead th:first-child {
    height: 0;
    overflow: hidden;
  }

  .stacked tbody bdi {
    max-width: none;
  }
}
</style>
