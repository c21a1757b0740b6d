<script setup lang="ts">
import { shallowRef } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import AppIcon from '@/components/base/AppIcon.vue'
import { isPersistent, askForPersistence } from '@/device/storage'
import { useBackup } from '@/stores/backup'
import { useNotices } from '@/stores/notices'
import { useSettings } from '@/stores/settings'
import { APP } from '@/text/app'
import { BACKUP } from '@/text/backup'
import BackupPanel from '../history/BackupPanel.vue'
import { useDialog } from '@/composables/dialog'

const backup = useBackup()
const notices = useNotices()
const settings = useSettings()
const erasing = useDialog('erase')

const persistent = shallowRef<boolean>()
void isPersistent().then((answer) => (persistent.value = answer))

async function ask(): Promise<void> {
  persistent.value = await askForPersistence()
  notices.tell(persistent.value ? BACKUP.persistent : BACKUP.askRefused)
}

async function erase(): Promise<void> {
  await backup.erase()
  erasing.close()
}
</script>

<template>
  <section class="card paper stack">
    <h2>{{ BACKUP.title }}</h2>
    <p v-if="persistent !== undefined">{{ persistent ? BACKUP.persistent : BACKUP.notPersistent }}</p>
    <button v-if="persistent === false" class="button" @click="ask">
      <AppIcon name="lock" /> {{ BACKUP.ask }}
    </button>
    <p class="label">{{ BACKUP.last(settings.values.lastBackupAt) }}</p>
    <BackupPanel />
    <button class="button quiet data-erase" @click="erasing.open()">
      <AppIcon name="trash" /> {{ BACKUP.erase }}
    </button>

    <AppDialog v-if="erasing.isOpen" :title="BACKUP.eraseTitle" @close="erasing.close">
      <p>{{ BACKUP.eraseBody }}</p>
      <p class="label">{{ BACKUP.last(settings.values.lastBackupAt) }}</p>
      <template #actions>
        <button class="button" @click="erasing.close">{{ APP.cancel }}</button>
        <button class="button danger" @click="erase">{{ BACKUP.eraseNow }}</button>
      </template>
    </AppDialog>
  </section>
</template>

<style scoped>
.button.data-erase {
  color: var(--fg-danger);
}
</style>
