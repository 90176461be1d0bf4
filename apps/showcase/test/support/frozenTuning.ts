// What the Keep of each release wrote to `localStorage`. Never edit this: later releases must open it.
export const frozenTuning = {
  '0.2.0': {
    'sinekit:keep:Wind': '{"Wind.strength":0.5,"Wind.direction":-1}',
    'sinekit:keep:Lava': '{"QuakeWater.flow":[0,0.4]}',
    'sinekit:keep:Moat': '{"QuakeWater.amplitude":null,"QuakeWater.relief":1.5}',
    'sinekit:keep:Cloth': '{"ClothFlag.width":4,"ClothFlag.color":"#ff000080"}',
    'sinekit:keep:Flags': '{"WavingFlag.mode":"xy","WavingFlag.wavesY":3,"WavingFlag.toneMapped":null}',
  },
  '0.3.0': {
    'sinekit:keep:Wind': '{"Wind.gusts":0.9}',
    'sinekit:keep:Lava': '{"QuakeWater.liquid":"slime"}',
    'sinekit:keep:Moat': '{"QuakeWater.glow":2}',
    'sinekit:keep:Cloth':
      '{"ClothFlag.gravity":"local","ClothFlag.weight":4,"ClothFlag.fade":2,"ClothFlag.time":3}',
    'sinekit:keep:Flags': '{"WavingFlag.furl":0.3,"WavingFlag.fade":2,"WavingFlag.background":"#00ff0080"}',
  },
}
