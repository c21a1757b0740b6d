// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { describe, expect, it } from 'vitest'
import NumberField from '@/components/base/NumberField.vue'

function field(modelValue: number, blank?: number) {
  const wrapper = mount(NumberField, {
    props: { label: 'Points', limit: { min: 0, max: 5000 }, modelValue, blank },
  })
  return { wrapper, input: wrapper.get('input'), sent: () => wrapper.emitted('update:modelValue')?.at(-1) }
}

describe('a number field', () => {
  it('leaves the spelling alone while someone types, and follows a value set from outside', async () => {
    const { wrapper, input, sent } = field(500)
    await input.setValue('1.500')
    expect(sent()).toEqual([1500])
    await wrapper.setProps({ modelValue: 1500 })
    expect(input.element.value).toBe('1.500')

    await wrapper.setProps({ modelValue: 2000 })
    expect(input.element.value).toBe('2,000')
  })

  it('finds no fault with an empty field until it has been typed in', async () => {
    const { wrapper, input } = field(NaN)
    expect(wrapper.find('[role=alert]').exists()).toBe(false)
    await input.setValue(' ')
    expect(wrapper.get('[role=alert]').text()).toBe('Type a number')
  })

  it('queries a number that may have lost a zero', async () => {
    const { wrapper, input, sent } = field(500)
    await input.setValue('100,00')
    expect(sent()).toEqual([NaN])
    expect(wrapper.get('[role=alert]').text()).toBe('Is “100,00” 100 or 100,000? Type the one you mean')
  })

  it('takes an empty field for its blank value, where it has one', async () => {
    const { wrapper, input, sent } = field(500, 0)
    await input.setValue('')
    expect(sent()).toEqual([0])
    expect(wrapper.find('[role=alert]').exists()).toBe(false)
  })
})
