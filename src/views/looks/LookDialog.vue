<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import LookPicker from '@/components/people/LookPicker.vue'
import PlayerToken from '@/components/people/PlayerToken.vue'
import { swapped, type Dressed, type Look, type Wearer } from '@/domain/people'
import { useWardrobe } from '@/stores/wardrobe'
import { APP } from '@/text/app'
import { withDots } from '@/text/format'
import { LOOKS } from '@/text/looks'

const props = defineProps<{ table: Dressed; at: number; seat: Wearer; look: Look }>()
defineEmits<{ close: [] }>()

const wardrobe = useWardrobe()
const names = computed(() => withDots([LOOKS.colours[props.look.colour], LOOKS.tokens[props.look.token]]))

/** Every swap starts from the table as it was, so that trying one colour after another leaves the rest as they were. */
let first: Dressed | undefined

function pick(look: Look): void {
  if (!first) void wardrobe.keep((first = props.table))
  void wardrobe.choose({ ...first, looks: swapped(first.looks, props.at, look) }, props.at)
}
</script>

<template>
  <AppDialog :title="LOOKS.title(seat)" @close="$emit('close')">
    <LookPicker :table :at :look @pick="pick" />
    <template #actions>
      <p class="look-now grow"><PlayerToken :look :cpu="seat.cpu" /> {{ names }}</p>
      <button class="button primary" @click="$emit('close')">{{ APP.done }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.look-now {
  --token: var(--target);
  display: flex;
  gap: var(--space-2);
  align-items: center;
  min-width: max-content;
  font-weight: 600;
}
</style>
