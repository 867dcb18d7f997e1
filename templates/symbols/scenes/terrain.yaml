# The props of each terrain symbol.
none: {marks: [pebbles, tuft], framing: [boulder], foreground: [tuft], prominence: 0}
grass:
  relief: [down]
  cover: [bush, oak, field, bush, poplar, field]
  density: 0.24
  marks: [tuft, tuft, tuft, flowers]
  framing: [oak, poplar, thorn]
  foreground: [tall grass, tall grass, bush]
trees:
  relief: [down]
  cover: [oak, oak, oak, poplar, bush]
  density: 1
  marks: [tuft, tuft, fern]
  framing: [oak, oak, poplar, dead tree]
  foreground: [fern, tall grass, bush]
firs:
  relief: [down]
  cover: [fir, fir, fir, fir, fir, fir, oak]
  density: 1.3
  marks: [tuft, fern, pebbles]
  framing: [fir, fir, dead tree]
  foreground: [fern, boulder]
hills:
  relief: [hill]
  cover: [bush, boulder, oak, sheep]
  density: 0.16
  marks: [tuft, tuft, pebbles]
  framing: [thorn, crag]
  foreground: [boulder, tall grass]
  prominence: 2
mountains:
  relief: [mountain]
  cover: [fir, boulder, crag]
  density: 0.3
  marks: [pebbles, pebbles, tuft]
  framing: [fir, crag]
  foreground: [boulder, boulder, tall grass]
  prominence: 5
reeds:
  cover: [reeds, reeds, dead tree, reeds, willow]
  density: 0.45
  marks: [pool, tuft, tuft, rushes]
  framing: [dead tree, willow]
  foreground: [reeds]
dunes:
  relief: [dune]
  cover: [small dune]
  density: 0.6
  marks: [sand ripples, sand ripples, pebbles]
  framing: [ribs]
  foreground: [tall grass, pebbles]
  prominence: 2
  culture: desert
jungle:
  relief: [hill]
  cover: [jungle tree, jungle tree, palm, great fern]
  density: 1.2
  marks: [fern, tuft]
  framing: [jungle tree, palm]
  foreground: [great fern]
tundra:
  relief: [down]
  cover: [boulder, boulder, fir]
  density: 0.1
  marks: [pebbles, tuft, pool]
  framing: [dead tree]
  foreground: [boulder]
volcano:
  relief: [volcano, mountain]
  cover: [crag, boulder, dead tree]
  density: 0.25
  marks: [pebbles, crack]
  framing: [crag]
  foreground: [boulder]
  prominence: 6
waves: {}
ripples: {}

stones:
  relief: [down, mesa]
  cover: [boulder, boulder, crag]
  density: 0.35
  marks: [pebbles]
  framing: [crag]
  foreground: [boulder, pebbles]
  culture: desert
cracks:
  cover: [salt ridge]
  density: 0.1
  marks: [crack]
  framing: [ribs]
  foreground: [pebbles]
  culture: desert
scrub:
  relief: [down]
  cover: [bush, acacia, thorn bush, thorn bush]
  density: 0.4
  marks: [tuft, pebbles]
  framing: [acacia, thorn]
  foreground: [thorn bush, tall grass]
  culture: desert
palms:
  cover: [palm, palm, palm, bush]
  density: 0.95
  marks: [tuft, tuft, fern]
  framing: [palm]
  foreground: [fern, tall grass]
  culture: desert
mesas:
  relief: [mesa, mesa, butte]
  cover: [hoodoo, boulder, thorn bush]
  density: 0.25
  marks: [pebbles, pebbles, crack]
  framing: [hoodoo, crag]
  foreground: [boulder, thorn bush]
  prominence: 4
  culture: desert
crags:
  relief: [sharp mountain]
  cover: [crag, boulder]
  density: 0.3
  marks: [pebbles]
  framing: [crag]
  foreground: [boulder]
  prominence: 5
  culture: desert

moss:
  relief: [down]
  cover: [cushion, cushion, spore stalks]
  density: 0.28
  marks: [tuft, small cushion]
  framing: [spore stalks]
  foreground: [cushion]
  culture: alien
fungus:
  cover: [mushroom]
  density: 1.05
  marks: [toadstools, tuft, small cushion]
  framing: [mushroom]
  foreground: [toadstools, cushion]
  culture: alien
crystals:
  relief: [crystal ridge]
  cover: [crystals]
  density: 0.3
  marks: [crack, splinters, pebbles]
  framing: [crystals]
  foreground: [splinters]
  prominence: 2
  culture: alien
craters:
  relief: [crater]
  cover: [small crater, boulder]
  density: 0.4
  marks: [pebbles, pebbles, pit]
  framing: [crag]
  foreground: [boulder]
  prominence: 2
  culture: alien
spires:
  relief: [spires]
  cover: [spire, boulder]
  density: 0.3
  marks: [pebbles]
  framing: [spire]
  foreground: [boulder]
  prominence: 5
  culture: alien
tendrils:
  cover: [tendrils, tendrils, tendrils, reeds]
  density: 0.42
  marks: [pool, tuft, rushes]
  framing: [tendrils]
  foreground: [reeds]
  culture: alien
