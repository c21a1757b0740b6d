<script setup lang="ts">
import { onUnmounted } from 'vue'
import { useRoute } from 'vue-router'
import BackupControls from '@/components/data/BackupControls.vue'
import { useBackup } from '@/stores/backup'
import NamesakeOffers from './NamesakeOffers.vue'

const backup = useBackup()
const route = useRoute()
const { path } = route
// History also makes a new panel when the phone is turned.
onUnmounted(() => route.path !== path && backup.dismiss())
</script>

<template>
  <BackupControls
    :work="backup.work"
    :report="backup.report"
    :waiting="!!backup.waiting"
    @save="backup.saveWaiting"
    @back-up="backup.backUp"
    @restore="backup.restore"
    @dismiss="backup.dismiss"
    ><template v-if="$slots.default" #default><slot /></template
  ></BackupControls>
  <NamesakeOffers v-if="backup.namesakes.length > 0" :namesakes="backup.namesakes" />
</template>
