<script setup lang="ts">
import AppDialog from '@/components/base/AppDialog.vue'
import MenuItem from '@/components/base/MenuItem.vue'
import { useTableMates } from '@/composables/people'
import type { Person } from '@/domain/people'
import type { Career } from '@/domain/stats'
import { named } from '@/text/format'
import { PLAYERS } from '@/text/history-players'

/** Asks which of the `others` a person really is, and warns of those who have played beside them. */
const { person } = defineProps<{ person: Person; others: Person[]; careers: Map<string, Career> }>()
defineEmits<{ merge: [into: Person]; close: [] }>()

const mates = useTableMates(person)
</script>

<template>
  <AppDialog :title="PLAYERS.mergeTitle" @close="$emit('close')">
    <p>{{ PLAYERS.mergeHint(person) }}</p>
    <div v-if="mates">
      <MenuItem
        v-for="other in others"
        :key="other.id"
        icon="people"
        :label="named(other)"
        :hint="mates.has(other.id) ? PLAYERS.tableMate : PLAYERS.record(careers.get(other.id))"
        @click="$emit('merge', other)"
      />
    </div>
  </AppDialog>
</template>
