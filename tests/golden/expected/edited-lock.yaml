# What hexcrawl rolled for this campaign. Keep it with the campaign file, and your world stays as it
# is through edits and upgrades. Don't edit it: what you state in the campaign file always wins.
format: 2
seed: '2'
columns: 12
rows: 9
settings:
- sunlands
sea: []
inputs:
  rivers: aa6360cd
  roads: aa6360cd
  places: b1910572
sites: all
rerolls: 1
start: Hobble Market
regions:
  Waste:
    at_inputs: 7e77a0f1
    terrain_inputs: 79419fd8
    hexes: 0609 0709 0808 0809 0907 0908 0909 1006 1007 1008 1009 1103 1104 1105 1106 1107 1108 1109 1201
      1202 1203 1204 1205 1206 1207 1208 1209
    id: region-8ed542dc
  Eshessa Horns:
    at_inputs: 7e77a0f1
    terrain_inputs: d645d77d
    hexes: 0101 0102 0201 0202 0301 0302 0401 0402 0403 0502 0503
    rolled:
      terrain:
        bare mountains: 7.0
        badlands: 2.0
        stony desert: 1.0
      text: Naked peaks without a spoonful of soil. Rain lingers in rock basins, whose whereabouts are
        family secrets. The passes are stairs of loose scree, scorching by day and glazed with frost before
        dawn.
    id: region-93e9083d
  Lemavel Sands:
    at_inputs: 7e77a0f1
    terrain_inputs: a061c8fc
    hexes: 0404 0501 0504 0505 0506 0601 0602 0603 0604 0605 0606 0701 0702 0703 0704 0705 0706 0801 0802
      0803 0804 0805 0806
    rolled:
      terrain:
        dunes: 8.0
        stony desert: 1.0
      text: Ridges of sand as high as temples, all running one way. Travel along them is easy and across
        them is misery. Tracks last about an hour, and guides steer by the stars and the slope.
    id: region-5391f892
  The Bitter Flints:
    at_inputs: 7e77a0f1
    terrain_inputs: bf651b80
    hexes: 0103 0104 0105 0106 0203 0204 0205 0206 0305 0306 0405 0406
    rolled:
      terrain:
        stony desert: 7.0
        badlands: 1.0
        dunes: 1.0
      text: A level pavement of dark pebbles, varnished by the sun and too hot to touch by mid-morning.
        A turned stone shows pale for a century, so every journey ever made here can still be read.
    id: region-5b0ef8c5
  Belira Sands:
    at_inputs: 7e77a0f1
    terrain_inputs: e6dba138
    hexes: 0107 0108 0109 0207 0208 0209 0307 0308 0309 0408 0409
    rolled:
      terrain:
        dunes: 5.0
        salt flat: 2.0
        stony desert: 1.0
      text: Fine pale sand lies over floors of old salt. The steep faces boom when they slide, loudly
        enough to stop talk. Winds come here to breed, and polite travellers greet each one.
    id: region-ddfd2681
  The Lion's Thickets:
    at_inputs: 7e77a0f1
    terrain_inputs: e069fb28
    hexes: 0407 0507 0508 0509 0607 0608 0707 0708 0807
    rolled:
      terrain:
        scrub: 7.0
        stony desert: 2.0
        palm groves: 1.0
      text: Grey bushes stand a few paces apart, each browsed to the height of a goat. It looks unowned,
        and every twig is spoken for. Herders appear from nowhere to ask whose guest you are.
      cards: 2
    id: region-1e0f3b02
  The Beggar's Flints:
    at_inputs: 7e77a0f1
    terrain_inputs: 7de8a5f7
    hexes: 0901 0902 0903 0904 0905 0906 1001 1002 1003 1004 1005 1101 1102
    rolled:
      terrain:
        stony desert: 5.0
        scrub: 3.0
        dunes: 1.0
      text: Firm going, marked with cairns and camel bones. Wells lie a hard day apart and every one has
        an owner. Dust on the skyline is watched until it proves to be trade or trouble.
      cards: 2
    id: region-ffb2ace6
terrain:
  '0101': bare mountains
  '0102': bare mountains
  '0103': badlands
  '0104': stony desert
  '0105': stony desert
  '0106': stony desert
  '0107': dunes
  0108: dunes
  0109: dunes
  '0201': bare mountains
  '0202': bare mountains
  '0203': badlands
  '0204': stony desert
  '0205': stony desert
  '0206': stony desert
  '0207': salt flat
  0208: dunes
  0209: dunes
  '0301': bare mountains
  '0302': bare mountains
  '0303': lake
  '0304': lake
  '0305': stony desert
  '0306': dunes
  '0307': salt flat
  0308: stony desert
  0309: dunes
  '0401': bare mountains
  '0402': badlands
  '0403': badlands
  '0404': dunes
  '0405': stony desert
  '0406': dunes
  '0407': palm groves
  0408: stony desert
  0409: dunes
  '0501': stony desert
  '0502': badlands
  '0503': stony desert
  '0504': stony desert
  '0505': dunes
  '0506': dunes
  '0507': palm groves
  0508: scrub
  0509: scrub
  '0601': stony desert
  '0602': dunes
  '0603': dunes
  '0604': dunes
  '0605': dunes
  '0606': dunes
  '0607': scrub
  0608: stony desert
  0609: desert
  '0701': dunes
  '0702': dunes
  '0703': dunes
  '0704': dunes
  '0705': dunes
  '0706': dunes
  '0707': scrub
  0708: stony desert
  0709: desert
  0801: dunes
  0802: dunes
  0803: dunes
  0804: dunes
  0805: dunes
  0806: dunes
  0807: scrub
  0808: desert
  0809: desert
  0901: stony desert
  0902: stony desert
  0903: stony desert
  0904: dunes
  0905: dunes
  0906: stony desert
  0907: desert
  0908: desert
  0909: desert
  '1001': scrub
  '1002': scrub
  '1003': stony desert
  '1004': stony desert
  '1005': stony desert
  '1006': desert
  '1007': desert
  '1008': desert
  '1009': desert
  '1101': scrub
  '1102': scrub
  '1103': desert
  '1104': desert
  '1105': desert
  '1106': desert
  '1107': desert
  '1108': desert
  '1109': desert
  '1201': desert
  '1202': desert
  '1203': desert
  '1204': desert
  '1205': desert
  '1206': desert
  '1207': desert
  '1208': desert
  '1209': desert
names:
  Tamessa Water:
    terrain: lake
    hex: '0304'
    id: feature-ddd69fbe
rivers:
- hexes: 0503 0504 0404 0304
  name: Blue River
  id: river-28bfe6b7
- hexes: 0205 0204 0304
  name: The Amavel
  id: river-d6d754e7
roads:
- hexes: 0204 0305 0404 0403 0503
  name: The Akhuril Road
  id: road-189a9988
- hexes: 0204 0305 0306 0307 0407
  name: The Oruril Road
  id: road-357e052f
- hexes: 0407 0508 0607 0707 0807
  name: The Myrrh Run
  id: road-59c7420f
- hexes: 0503 0602 0702 0801 0901 1001 1102
  name: The Resin Way
  id: road-aebe2db7
own:
  Hut:
    inputs: 1e0d8867
    hex: '1203'
    hearsay: Two drovers came to blows here over the best way to {here}, {way}.
    wording: dae49389
    id: place-d362533e
places:
  Hobble Market:
    kind: town
    hex: '0204'
    terrain: stony desert
    text: Pens, troughs and mounting blocks cover ten times as much ground as the houses. The roaring
      never stops.
    hidden: Camels cost 80 silver, and bargains are made by finger pressure under a cloth. A stranger
      who shakes hands carelessly has bought something.
    secret: One superb beast has been sold nine times this year. It unties itself on the third night and
      leads the buyer's other animals home to [[@Korrum Kelvesh]], who repaints it.
    people:
    - '[[@Sabbai Brinehand]], market judge, wants proof of how so many buyers lose their whole string.'
    - '[[@Zekko Olmesh]], farrier and tooth filer, wants an honest job far away.'
    lie: The tall cream camel for sale at {here} is the most faithful animal alive.
    id: place-6f587f1c
  Ashes:
    kind: hamlet
    hex: '0503'
    terrain: stony desert
    text: Six stone huts stand well apart, with nothing wooden anywhere. The people have no eyebrows.
    hidden: They burn lime and charcoal without fuel, and sell fire pots and an excellent salve. A [[living
      blaze]] lives in the seventh hut, as an ordinary neighbour.
    secret: The fire has been proposed for headman and is the best candidate. The other contender has
      ordered forty skins of water, and told nobody what for. The water is in a tank on the fire's roof,
      and he pulls the plug in two nights. It will not kill, but will burst the hut (<<heavy damage>>
      to all near). Warned, the fire would sooner withdraw than shame him, and the others would then lynch
      him. Watchers get 20 silver each.
    people:
    - '[[@Ummai Lorrum]], lime burner, wants the election watched by outsiders.'
    - '[[@Sorrun Latewater]], the other candidate, wants porters who can keep their mouths shut.'
    rumour: One of the householders at {here} is a fire, and very well thought of.
    id: place-832c111e
  The Long Shift:
    kind: mine
    hex: '0604'
    terrain: dunes
    text: Grey slabs come up a ramp on a cable, day and night. There is a pay office and a smoking chimney,
      but no sign of a cookhouse.
    hidden: The miners' contracts run "until the debt is paid", and [[@Sheveh Brinehand]], the owner,
      has found that death need not interrupt them. Forty [[salt mummy|salt mummies]] cut beside twelve
      living debtors. She is always hiring.
    secret: Her true ledger shows that the dead paid off their debts years ago. If it is read out at the
      face, they down tools and come up for their wages. Meanwhile she is hurrying the living into the
      brine, and the cutting is a yard from a lake of fresh water.
    people:
    - '[[@Sheveh Brinehand]], mine owner, wants a workforce that does not drink.'
    - '[[@Rakko Shaddel]], her clerk, wants someone else to find the second ledger.'
    - '[[@Lashka Pirrash]], a living cutter, wants to take her dead father home.'
    rumour: Nobody has ever been sacked from {here}, or buried either.
    id: place-b3affdad
    rooms:
    - number: '1'
      name: Pay Office
      text: '[[@Rakko Shaddel]] offers 3 silver a day and a contract nine feet long. Reading it takes
        <<wits>>, and reveals a charge for air. Four [[caravan guard|caravan guards]] admit buyers, recruits
        and anyone who looks like an inspector. The cash box holds 180 silver.'
      secret: He remarks, unprompted, that his employer bathes at sunset, and that he is always dropping
        his keys.
      entrance: true
      exits:
      - to: '2'
        kind: door
      - to: '3'
        kind: locked
      has:
      - table
      - chest
      - books
    - number: '2'
      name: Winding House
      text: Eight figures in sacks and hats tread a wheel, and never look up. Salt shows at their wrists.
        A lever sends the slab cart down to the [[#5]] at a gallop, with room for four; another rings
        the bell that changes the shift, which empties every passage for five minutes.
      hidden: Each walker has a number and a sum painted on its back. The sums have been altered upward.
      exits:
      - to: '4'
        kind: stairs
      - to: '5'
        kind: shaft
      size: large
      has:
      - machine
      - rails
      - cart
    - number: '3'
      name: Owner's Parlour
      text: '[[@Sheveh Brinehand]] has a fern, a bath and a stuffed crocodile. She is brisk and hospitable,
        and offers 100 silver for the name of whoever is stirring up the men. Her whistle brings the guards,
        and makes any dead miner seize the nearest stranger.'
      hidden: The true ledger is under the cushion of her chair. Her strongbox holds 700 silver and a
        fan of ostrich plumes on a gold stem (worth 115 silver). A wet trail leads behind the bath.
      exits:
      - to: '6'
        kind: secret
      has:
      - beds
      - table
      - chest
    - number: '4'
      name: Bunk Gallery
      text: Twelve people with bleeding lips share six shelves. Their ration was halved last month. Whoever
        falls sick is carried through the iron door marked Infirmary, and is back at work in forty days,
        not speaking. [[@Lashka Pirrash]] has a stolen chisel, and a friend who was carried in last night.
      secret: They will rise if shown the ledger, or given a skin of water each.
      exits:
      - to: '5'
      - to: '6'
        kind: locked
      shape: long
      has:
      - beds
      - barrels
    - number: '5'
      name: Junction
      text: Rails meet under a roof that glitters like frost. A [[clay sentry]] checks numbers, and puts
        anyone without one to work; paint is kept on a shelf behind it. Picks ring in perfect time down
        one gallery. The other has been roped off. Shadows of picks, with nobody holding them, cross the
        floor on that side.
      hidden: One pillar has been whittled to a wrist's thickness. Breaking it closes the way to the [[#7]]
        for a week.
      exits:
      - to: '7'
      - to: '8'
      size: large
      has:
      - rails
      - pillars
      - cart
    - number: '6'
      name: Infirmary
      text: Six troughs of pink brine have lids that bolt from outside. Five hold bodies. From the sixth
        comes a slow knocking. The man in it has an hour left, and can bear witness before any judge.
        The attendant, a [[salt mummy]] in an apron, tries to put to bed anyone who coughs or limps.
      hidden: Three jars of curing spice are worth 60 silver each.
      has:
      - vats
      - table
    - number: '7'
      name: Face
      text: Thirty dead miners swing together. They attack only if a pick is taken from them, or at the
        whistle. One wears a knitted scarf, and misses a beat when his daughter speaks. The wall ahead
        of them is dark and sweating, and tastes sweet.
      secret: They break through in three days, or in ten minutes if urged. The flood melts the dead,
        and fills everything below the [[#2]] in <<10 rounds>>. Hearing the ledger, they stop.
      exits:
      - to: '9'
        kind: secret
      size: huge
      has:
      - rails
      - rubble
      - pool
    - number: '8'
      name: Old Workings
      text: The first miners cut this maze by hand, and it now belongs to two [[loose shadow|loose shadows]]
        of dead miners. A line of little salt lamps marks a ledge that goes safely round. One lamp in
        three has been knocked off, and each gap takes <<agility>> or a light to pass.
      hidden: 'An escaper''s bundle holds a gold tooth (worth 10 silver), and a note: "Chapel, then up."'
      exits:
      - to: '10'
        kind: shaft
      - to: '9'
      size: large
      has:
      - rubble
      - bones
    - number: '9'
      name: Miners' Chapel
      text: 'Mother Under has been carved in clear salt, with the lake showing blue behind her. A spout
        at her breast can be unstopped, and lets the water down gently: a new spring, and no flood. The
        dead come in by a crack, one at a time, to leave chips of salt for their children.'
      hidden: 'The first crew''s thank offering is in the altar: a ruby as big as a date (worth 1,300
        silver). They meant it for whoever brought them all out.'
      shape: apse
      has:
      - altar
      - statue
      - pool
    - number: '10'
      name: Air Shaft
      text: A ring of stones on the surface, well out of sight of the office, marks a shaft with rotten
        pegs. Going down takes <<climbing>> or sixty feet of rope. Wives come here at night to lower bread,
        and call names down the hole. One of them will guide anyone who promises to ask after hers.
      entrance: true
      size: small
      shape: round
      has:
      - rubble
    style: mine
    is_major: true
  Broken Lock:
    kind: camp
    hex: 0805
    terrain: dunes
    story: The Unbought
    text: Black tents surround a tall pole, hung from top to bottom with padlocks. A trough stands open
      to all comers.
    hidden: Sixty [[raider|raiders]] and their families live here. Anyone may drink and eat, and is then
      expected to argue about justice until dawn.
    secret: The camp's own spring is failing from overuse. [[@Ibbai Velmu]] has started guarding it at
      night, alone, and hates herself. A guest who argues well (<<persuasion>>) is lent a camel and a
      guide. Tonight her own lieutenant will catch her turning a child away, and call for her death. The
      party may speak, or fight him. Clearing the spring takes a day and <<survival>>, and a rota might
      be accepted if it were called something else.
    id: place-4f50e151
  Grandmother's Kitchen:
    kind: house
    hex: '0201'
    terrain: bare mountains
    story: The Spade Cousins
    text: A sprawling farmhouse has no fields and a great many wheelbarrows. The hens drink from an alabaster
      urn.
    hidden: Twenty [[robber|robbers]] sit down to dinner daily. Guests can sell grave goods, hire tools
      or have a curse looked at.
    secret: '[[@Jalli Mekkari]] is under nineteen death curses, which are so tangled that none can take
      effect. Lifting any one would kill her, and a devoted grandson has sent for a priest.'
    id: place-e1212c95
    rooms:
    - number: '1'
      name: Yard
      text: Children practise picking a sarcophagus. Visitors are asked whose cousin they are, and any
        confident answer will do. A priest's mule is expected by evening.
      secret: The priest can be bribed with 30 silver.
      entrance: true
      exits:
      - to: '2'
        kind: door
      size: large
      has:
      - cart
      - statue
    - number: '2'
      name: Kitchen
      text: '[[@Jalli Mekkari]] presides, in a faint cloud of flies, sparks and frost. She pays half value
        for grave goods, and names any curse for 10 silver. She offers 100 to have the priest delayed,
        and will not say why.'
      exits:
      - to: '3'
        kind: door
      - to: '4'
        kind: secret
      size: large
      has:
      - table
      - fire
    - number: '3'
      name: Tool Room
      text: Ropes, jacks and a trained canary are hired out at 5 silver a day. The grandson works here.
        He has saved for two years to pay for the cure, and would believe a stranger with a diagram.
      has:
      - crates
      - barrels
    - number: '4'
      name: Widows' Fund
      text: Behind the oven are 1,500 silver and a sceptre headed with a crystal lotus (worth 850 silver),
        guarded by the best trap from each of eleven tombs. A card on the door lists them all, as a courtesy.
        Nobody has got beyond the third.
      size: small
      has:
      - chest
      - coffins
    style: building
  Redtassel Camp:
    kind: camp
    hex: '0404'
    terrain: dunes
    story: The Bride of Two Wells
    text: Wedding garlands wither on forty tents. Lances are being sharpened on the millstone that was
      to be a gift.
    hidden: The clan accuses [[Blackpole Camp]] of murder, and of making their well sink. Thirty [[raider|raiders]]
      are ready to ride.
    secret: The bride's small sister knows that [[@Lemmai Wideshade]] took a rope, a lamp and a sack of
      red dye towards [[The Whispering Cistern]]. She was sworn to silence, but nobody said anything about
      drawing. Strangers who bring no gift are seized as spies. The father gives three days' delay for
      any real clue, and five camels for his daughter. His nephew means to start the war tonight, by burning
      a tent, and can be followed and sat on.
    lie: The bride from {here} was murdered by her groom, and they have found the body.
    id: place-4bc98d36
  Blackpole Camp:
    kind: camp
    hex: '0203'
    terrain: badlands
    story: The Bride of Two Wells
    text: Tents are drawn close round a well, behind a new ditch. Every bucket comes up red.
    hidden: They take the colour for blood, and for sorcery by [[Redtassel Camp]]. It is madder, as any
      dyer could tell.
    secret: This morning a bucket brought up a bangle, scratched with "stuck" and a sketch of [[The Whispering
      Cistern]]. The groom's mother has pocketed it. She wants the war, having hired a [[raider chief]]
      and paid in advance. She keeps the bangle in her sleeve, where it clinks; getting it takes <<thievery>>,
      or the help of the girl who drew the bucket. Shown it, the groom rides with the party at once. His
      mother sends four [[raider|raiders]] after anyone who leaves in that direction.
    rumour: The well at {here} has run red ever since the wedding was put off.
    id: place-c31be7f9
  The Whispering Cistern:
    kind: dungeon
    hex: '0102'
    terrain: bare mountains
    story: The Bride of Two Wells
    text: A cut rope hangs into a broken dome. Two sets of voices murmur up from it, though no one is
      near.
    hidden: One pool feeds channels to both [[Redtassel Camp]] and [[Blackpole Camp]]. [[@Lemmai Wideshade]]
      is on an island, holding off two [[well spider|well spiders]] with the last of her lamp oil.
    secret: She has found the leak that is lowering both wells, and twenty people could stop it in a day.
      She saw the groom's mother cut her rope.
    rumour: At {here} you can hear people talking at two different wells.
    id: place-67e92125
    rooms:
    - number: '1'
      name: Broken Dome
      text: The rope was cut, and a bead from a black headdress lies by the end. It is forty feet to the
        water. Silk spans the gap, and shivers when anyone leans over.
      entrance: true
      exits:
      - to: '2'
        kind: shaft
      shape: round
      has:
      - rubble
    - number: '2'
      name: The Pool
      text: The spiders run along the vault, and drop lines on swimmers. They keep ten feet from any flame.
        An empty dye sack floats by.
      exits:
      - to: '3'
        kind: water
      - to: '4'
        kind: water
      - to: '5'
        kind: water
      size: huge
      shape: round
      has:
      - water
      - pillars
      - web
    - number: '3'
      name: Island
      text: '[[@Lemmai Wideshade]] has ten minutes of oil, a sprained knee and a very clear plan of the
        works. She will not leave until someone else has seen the leak.'
      size: small
      has:
      - rubble
      - fire
    - number: '4'
      name: Two Channels
      text: One arch is stained red, and the other is clean. Voices come down both, plotting. Anything
        shouted here is heard at both wells, as the voice of Mother Under.
      hidden: Just now the clearest sound is two children of the two camps, who have been talking this
        way for years.
      shape: long
      has:
      - stream
    - number: '5'
      name: The Leak
      text: Water slides into a crack with a steady pull (<<swimming>>). Offerings from both clans have
        lodged in it together, among them an anklet of tiny gold bells (worth 130 silver).
      size: small
      has:
      - pit
      - stream
    style: sandstone
  The plague cart:
    kind: encounter
    hex: '0506'
    terrain: dunes
    text: Oxen plod along with nobody leading them. The cart behind is sheeted, and hung with yellow rags.
    secret: 'She is the only one left of her village and has recovered. The six dead beside her are catching:
      <<roll poison>>, or suffer <<a wound>> a day. A physician could make a cure from her blood. Four
      [[raider|raiders]] are coming to burn the cart. They arrive in ten minutes, and are decent people
      with children. They will spare her if someone proves her clean (<<medicine>>), or takes her into
      the desert for nine days. She will not leave her mother unburied. The cure is worth 300 silver,
      and costs her only a cupful.'
    wants: Water for the oxen. A child's voice asks for it, from under the sheet.
    lie: There is nobody alive on {here}, and a village's whole silver is under the sheet.
    id: place-edc58b15
  The sun-blind company:
    kind: encounter
    hex: '0601'
    terrain: stony desert
    text: Nine soldiers with bandaged eyes stand in a ring, spears outward. They challenge the wrong direction.
    secret: These [[caravan guard|caravan guards]] were sent to arrest a band of wanderers, and have a
      description that fits the party rather well. They are honourable people and will feel terrible about
      it. They have no water, and 2d4 [[hyena|hyenas]] are waiting for dark. They ask their rescuers to
      describe themselves. The warrant can be read, or altered, by anyone who offers to carry it; it is
      a case of mistaken identity, worth 200 silver. Treated well, they report that the wanted band died
      bravely.
    wants: To be led to shade. Their sight will return in three days.
    rumour: There is a reward for bringing in {here}, who marched out without eye-shades.
    id: place-8c3a8ea0
  The dune shepherd:
    kind: encounter
    hex: '0706'
    terrain: dunes
    text: An old man with a long rake is walking behind a small dune, clicking his tongue. It moves along.
    secret: '[[@Tormu Maddesh]] has forty head and can have any place buried or uncovered within a month.
      He does it for tobacco and has never asked why people want it done. Each failure buries someone
      to the waist, and loses ten yards of the thirty. The well''s owner is coming with a spade to kill
      it, and it is only a yearling. For their help he moves one dune wherever the party likes, or lends
      the stray, which follows at a walk and hides all tracks.'
    wants: Help heading off a stray, which is making for somebody's well. It takes wet blankets and three
      <<athletics tests>>.
    rumour: If you need something dug up, or covered over, ask {here}.
    id: place-f8e4a946
  The Aardvark Diggings:
    kind: cave
    hex: '0501'
    terrain: stony desert
    text: Burrows big enough to crawl into riddle a bank. Blue beads lie in the spoil.
    hidden: The animals have broken into a catacomb. A crawler can gather 2d10 silver in beads each ten
      minutes, and on a double meets a [[hyena]], face to face, with no room to swing.
    secret: The deepest burrow ends at a bed, where a princess lies in a net of 9,000 beads, worth 750
      whole. It snags on everything.
    rumour: Jewellery is kicked out of the burrows at {here} every night.
    id: place-b3061552
    rooms:
    - number: '1'
      name: The Bank
      text: Two burrows look promising. One has tufts of spotted hair on its sides and a smell; the other
        is half collapsed. An aardvark blinks from a third, and will follow a trail of termites anywhere,
        digging.
      entrance: true
      exits:
      - to: '2'
      - to: '3'
      has:
      - sand
      - roots
    - number: '2'
      name: Hyena's Run
      text: The crawl is roomy and quick. Its owner is at home by day, and backs away from a torch pushed
        ahead on a stick.
      secret: This one has a string of beads caught round its neck, and is choking.
      exits:
      - to: '4'
      shape: long
      has:
      - bones
    - number: '3'
      name: Servants' Niches
      text: The roof sags. Each person who crawls through must <<roll agility>>, or be pinned until dug
        out. Twelve maids lie here with their sewing things.
      hidden: One has a burning lens in a felt case (worth 50 silver), and a reel of gold thread.
      exits:
      - to: '4'
      shape: long
      has:
      - coffins
      - rubble
    - number: '4'
      name: Princess's Bed
      text: Roots have grown down through the net. Freeing it takes an hour with scissors; a tug scatters
        it, and leaves 150 silver's worth.
      secret: She sits up when it is lifted, and asks for something to wear. Given a cloak, she rolls
        the net up herself.
      has:
      - beds
      - roots
    - number: '5'
      name: Aardvark's Bedroom
      text: There is room to turn round here, and to sit up. The animal sleeps on a heap of things that
        got in its way, including a gold cloak pin shaped like a scorpion (worth 215 silver), and sighs
        if it is moved.
      exits:
      - to: '3'
      size: small
      has:
      - nest
    style: cave
  The Pillar of the Noon King:
    kind: temple
    hex: '0401'
    terrain: bare mountains
    text: Naked figures lie face up round a gilded column, their eyes open to the sun. Smoke rises from
      its top.
    hidden: Twelve [[sun zealot|sun zealots]] seize any water brought within sight, and boil it away on
      the summit. [[@Bakto Vaddari]], their blind leader, finds it by smell.
    secret: At midsummer they will offer a well digger's child, now caged in the plinth. The burning lens
      on top is a single crystal, worth 900 silver, and the stair is unguarded at night.
    lie: The holy men at {here} give water to all who come with skins to fill.
    id: place-9e10d503
    rooms:
    - number: '1'
      name: Ring of Sleepers
      text: The zealots lie with their feet to the column. [[@Bakto Vaddari]] walks among them, sniffing.
        A skin of water dragged away on a string would take him, and all of them, a long way.
      secret: 'One of the twelve would help: the oldest, who has begun to dream of rivers.'
      entrance: true
      exits:
      - to: '2'
        kind: door
      - to: '4'
        kind: secret
      size: huge
      shape: round
      has:
      - sand
      - pillars
    - number: '2'
      name: Plinth
      text: A boy of seven sits in a gilt cage, whose key is round the leader's neck. They are drying
        him by degrees. Bending the soft bars takes <<strength>>, and they squeal.
      exits:
      - to: '3'
        kind: stairs
      has:
      - cages
    - number: '3'
      name: Summit
      text: The lens hangs over a cauldron, and weighs as much as a child. At dawn it throws a spot on
        the stairhead (<<heavy damage>>). Tilted, it would sweep the ring below.
      shape: round
      has:
      - brazier
      - machine
    - number: '4'
      name: Leader's Cell
      text: Under a slab is a cool hole, with a couch and eleven skins of the water that he was supposed
        to boil. Shown this, his followers tear him to pieces, and then sit down and cry.
      exits:
      - to: '2'
        kind: secret
      size: small
      has:
      - barrels
      - beds
    style: building
  The Borrowed Shadow:
    kind: monument
    hex: '0402'
    terrain: badlands
    text: Though the sun is full on it, this obelisk casts no shadow. The ground where one should lie
      is worn by sleepers.
    hidden: Four bronze pegs at its foot have been levered out. The inscription promises shade to all
      comers for ever.
    secret: A thief rolled the shadow up like a carpet. Any other shadow pegged here grows sixty feet
      long and cold as a cellar, and its owner never again suffers from heat. Six caravan masters are
      here, bidding for a volunteer, and have reached 300 silver. Failing one, they will use a debtor's
      child tonight. The owner cannot heal while the pegs are in. A camel's shadow would serve, if anybody
      thought of it and could hold it down (<<hard strength>>).
    rumour: There is no shade at [[The Borrowed Shadow|the Shadeless Needle]] any more, and the caravans
      have put up 250 silver to get it back.
    alias_name: The Shadeless Needle
    id: place-fae3eb33
  The Star School:
    kind: tower
    hex: '0704'
    terrain: dunes
    text: The top of a buried tower stands ten feet above the ground. Mattresses cover its roof.
    hidden: Apprentice guides lie here all night learning the sky. [[@Morrun Belmesh]] gives a lesson
      for 10 silver, which gives <<small navigation bonus>> for a month.
    secret: '[[@Morrun Belmesh]] is going blind, and teaches from memory. A new star has appeared, low
      and red, and his pupils keep mistaking it for one that he describes. Two have walked off after it.
      The class knows, and has been covering for him. They offer 45 silver to have the two fetched back;
      the tracks are a day old, and end at a hollow with four [[robber|robbers]]. If he is told in public
      he closes the school. Told in private, he gives his astrolabe, worth 200, and asks what the new
      star looks like.'
    rumour: Guides trained at [[The Star School|Mattress Tower]] used to be the best, but this year's
      keep getting lost.
    alias_name: Mattress Tower
    id: place-02696db9
  The ice runners:
    kind: encounter
    hex: '0403'
    terrain: badlands
    text: Four sweating porters trot by with a dripping bundle of straw on poles.
    secret: They are paid by the pound delivered, up to 200 silver. Five [[thirstling|thirstlings]] are
      following the drips. [[@Orrai Vaddari]] knows, and was hoping that the party would stand and talk
      for a while. The dead arrive in five minutes. They can be fought, given a drink each, or led off
      by someone with a leaking skin. Two hours' running takes <<endurance>>, and earns 30 silver a head;
      a quilt round the block doubles what is left. The child lives if a quarter arrives.
    wants: Relief carriers. Their block is for a fevered child, and a third of it has gone.
    rumour: Take a pole with [[The ice runners|the dripping porters]] and you will be paid well, but do
      not walk behind them.
    alias_name: The dripping porters
    id: place-e7b31966
  The Iron Guest:
    kind: shrine
    hex: '0505'
    terrain: dunes
    text: A lump of black iron, the size of an ox, sits in a shallow crater under an awning. A cup of
      water stands before it.
    hidden: It fell from the sky and was given guest-right. Knives and buckles fly to it from five paces,
      and need a <<strength test>> to pull off.
    secret: Among the forty blades stuck there is a sword of star iron that wounds spirits fully. It comes
      away only for someone who asks the Guest's leave. Anyone in armour is dragged in and held. A [[bailiff]]
      has been stuck by his breastplate for two days, and the thief he was chasing is sitting just out
      of reach, eating. Each offers 30 silver. The Guest answers by humming, and grants leave to whoever
      treats both as guests. It has never been asked how its journey was.
    lie: The star sword at {here} goes to whoever is strong enough to wrench it free.
    id: place-589cd1db
  The Stair of Thirst:
    kind: dungeon
    hex: '0101'
    terrain: bare mountains
    text: Steps wide enough for an army go down into the ground. Empty cups are set along both edges.
    hidden: Seven landings descend, and on each a third of all water carried vanishes. Two [[thirstling|thirstlings]]
      wait on every one. Sealed wine is untouched.
    secret: Everything taken in three centuries lies at the bottom, as a lake. On its island are 1,200
      silver and the jade jar that does the drawing. Stoppered, it can be carried off and opened in an
      enemy's camp.
    lie: Carry plenty of water down [[The Stair of Thirst|the Stair of Cups]] and you will reach the bottom
      in comfort.
    alias_name: The Stair of Cups
    id: place-70a7af12
    rooms:
    - number: '1'
      name: First Landing
      text: 'Cups stand in rows, and skins go suddenly slack. Two dry figures hold out their hands. An
        inscription reads: "The king takes his third of all water. Wine is the affair of another department."'
      entrance: true
      exits:
      - to: '2'
        kind: stairs
      size: large
      has:
      - benches
    - number: '2'
      name: Middle Landings
      text: 'Five more flights, and ten more of the dead. Each pair lies down for a drink, even of wine.
        Lips crack here: <<roll endurance>>, or <<be exhausted>>. On the fourth landing sits a wine merchant,
        who is doing very well and is quite drunk.'
      hidden: Behind a statue of the collector is his private stair.
      exits:
      - to: '3'
        kind: stairs
      - to: '5'
        kind: secret
      shape: long
      has:
      - bones
      - statue
    - number: '3'
      name: Seventh Landing
      text: The last two stand a yard from a lake, held back by a line of jade tiles. Prise up one tile,
        and all fourteen come down to drink and trouble nobody again.
      exits:
      - to: '4'
        kind: water
      has:
      - pool
      - bones
    - number: '4'
      name: Island
      text: A jade jar sips at the air, on a heap of silver. Within arm's reach it draws from the body
        (<<damage>> <<each round>>). A thumb, a cork or a lump of wax stops it for an hour.
      shape: round
      has:
      - altar
      - chest
      - pool
    - number: '5'
      name: Collector's Office
      text: A desk holds a stamp reading "Exempt", which protects any skin that is marked with it, and
        a child's coral bracelet (worth 20 silver). The back stair goes under the lake, and is slippery.
      exits:
      - to: '4'
        kind: stairs
      size: small
      has:
      - table
      - books
    style: sandstone
  The Kiln of Soldiers:
    kind: dungeon
    hex: '0106'
    terrain: stony desert
    text: Beehive kilns stand among drifts of broken pottery. Many of the shards have fingers.
    hidden: The underground drying room holds 200 unfired soldiers and six finished [[clay sentry|clay
      sentries]], whose orders are to stop anyone leaving with stock.
    secret: A box of twelve blank order tiles sits on the foreman's desk. Firing one soldier takes a cartload
      of fuel and three days; it then follows a single order of up to five words.
    rumour: You could bake yourself an army at [[The Kiln of Soldiers|Fingershard Kilns]], if you had
      the firewood.
    alias_name: Fingershard Kilns
    alias_kind: ruin
    id: place-98735827
    rooms:
    - number: '1'
      name: Kiln Yard
      text: One kiln is still sound. Among the shards a clay head asks, over and over, for its orders.
        It knows the works, and answers whoever carries it.
      entrance: true
      exits:
      - to: '2'
        kind: stairs
      - to: '4'
        kind: shaft
      size: large
      has:
      - fire
      - rubble
    - number: '2'
      name: Drying Room
      text: Grey ranks stand on boards. Six red ones walk between them, counting. Water turns an unfired
        soldier to mud, and the six abandon everything else to mop.
      secret: Anything with a "Reject" stamp is not stock. Anyone coated in clay dust is.
      exits:
      - to: '3'
        kind: door
      - to: '4'
      size: huge
      has:
      - statue
      - pillars
    - number: '3'
      name: Foreman's Office
      text: The tiles are on the desk, with a stamp and a small carpet showing a garden in the rain (worth
        250 silver). A wall of failed orders is displayed as a warning, among them "Let nobody in" and
        "Bring me the foreman's hat". The foreman is under the desk, without his head.
      secret: The next soldier to be fired hums, and is otherwise perfect.
      size: small
      has:
      - table
      - chest
    - number: '4'
      name: Clay Pit
      text: A hoist goes up to the yard, and would lift one soldier at a time. The clay is still wet,
        and holds the legs of anyone who steps off the plank (<<hard strength>>).
      has:
      - pit
      - pool
    - number: '5'
      name: Officers' Shelf
      text: One finely modelled captain lacks only a head. With the one from the yard, and a firing, it
        could take an order of twenty words and use its judgement. It would also have opinions.
      exits:
      - to: '2'
        kind: door
      size: small
      has:
      - statue
    style: building
  The mirage painter:
    kind: encounter
    hex: '0702'
    terrain: dunes
    text: A woman sits at an easel, facing nothing at all. Her canvas shows a harbour.
    secret: '[[@Lulli Mekkari]] has learned that mirages show real places, and has sixty views, including
      the inside of two treasuries. The [[beckoner]] that sits for her expects to be paid with a guard.
      It shows the guard their dearest wish, and she keeps painting. A guard who holds out, or whose friends
      bring a parasol, can demand any view as damages. She is sorry, and in its power: it has promised
      to show her where her lost son is. It does not know.'
    wants: A guard for the noon hour, when her models come close. She pays with a picture.
    lie: Guarding [[The mirage painter|the harbour painter]] is the easiest day's pay in the desert.
    alias_name: The harbour painter
    id: place-e5c64cc4
  The Tar Kitchen:
    kind: spring
    hex: '0103'
    terrain: badlands
    text: Black pools bubble under a skin of dust. Horns and a cartwheel stick out of the nearest.
    hidden: Pitch is free for the ladling, and worth 5 silver a pot. Pulling free after a wrong step takes
      <<hard strength>>, and brings 1d4 [[hyena|hyenas]], who know the firm paths.
    secret: A gilded litter lies in the middle, sinking an inch a year, with 500 silver in fittings. One
      spark would light the whole place for a decade. A pitch gatherer is in to the thighs, and the pack
      is sitting round her. Watching where they tread shows a way to within ten feet of the litter. Oil
      frees a limb at once. Her [[cinderling]], in a pot on the bank, is frantic, and is working the lid
      off so that it can come and help.
    rumour: A princess's litter is stuck at {here}, twenty feet from the edge.
    id: place-89baa2d5
  The Question:
    kind: monument
    hex: 0802
    terrain: dunes
    text: A sphinx lies on a plinth beside the only easy way through. Its tail is moving.
    hidden: The [[sphinx]] has heard every answer, and now demands a riddle instead. One that stumps it
      earns a true reply to any question. A stale one costs a pack animal.
    secret: The sphinx cannot resist guessing aloud and will not move while it is thinking. A riddle with
      no answer would hold it for a week, after which it would come looking. Let the players ask real
      riddles; it is stumped if the GM is, after a minute. Going round takes a day. A scholar who has
      lost three donkeys here will sell her last riddle for 20 silver, and it is stale. It also accepts
      a true mystery from the party's own travels, and will want to come along and see.
    rumour: Take a new riddle to {here} and you can learn anything you like.
    id: place-4b9d22d4
  The storm riders:
    kind: encounter
    text: Brown and a mile high, a sandstorm is coming on. Riders are galloping just in front of it, whooping.
    secret: '[[@Darro Harrash]], a [[spirit caller]], leads the storm on a cord, with eight [[raider|raiders]].
      Cutting the cord, an attack at <<large penalty>>, turns it on them. His saddlebags hold 450 silver.
      Each rider grabs one thing, and animals first. In the storm nobody can see, and those who move must
      <<roll navigation>> or be lost. The cord is plain to see, and so is the storm''s dislike of it.
      Freed, it drops everything that it has at its rescuer''s feet, including a dazed bride.'
    wants: Whatever can be snatched in <<3 rounds>>, before the storm covers their escape.
    rumour: Any storm that comes against the wind has {here} in front of it.
    id: place-541648e7
  The Walled-Up Wind:
    kind: tower
    hex: '0202'
    terrain: bare mountains
    text: Every window of this tower is bricked and pitched. It hums, and grit dances for ten paces around.
    hidden: Warnings in four scripts name the prisoner as the Flayer, which stripped a city to its bones.
      A crack has opened near the top, and whistles.
    secret: The [[gale lord]] will be out in a month. Pointing the crack takes three <<repair tests>>,
      eighty feet up, while it offers true directions to 1,000 silver in return for one loose brick. The
      directions lead to its last victims' treasury, one hex off, and one brick is all that it needs.
      When refused, it whistles up 1d4 [[dust dancer|dust dancers]] to pluck at the ropes. The herders
      round about will give six camels for a sound job. Loose, it razes a settlement each month.
    lie: The wind shut up in [[The Walled-Up Wind|the Humming Tower]] is a gentle one, wrongly accused,
      and rewards its friends.
    alias_name: The Humming Tower
    id: place-50bbc1da
  Mother's Throat:
    kind: well
    hex: '0705'
    terrain: dunes
    text: No wall guards this shaft, and no rope has ever found its bottom. Blue handprints cover the
      stones around it.
    hidden: Ninety feet down, a ledge leads to a black river. A reed boat is moored there, with a lamp
      and one paddle.
    secret: 'The current carries the boat in one night to any well that the steerer has drunk from. Passengers
      must keep silent: at each word, a [[cistern serpent]] rises closer. The third brings it aboard.
      A young mother is waiting on the kerb, with a baby and an avenger half a day behind her. She offers
      a quill of gold dust (worth 45 silver) and her thanks for a steerer. Keeping the child quiet takes
      milk, poppy or <<medicine>>. Voices on the bank ask each passenger one question that they long to
      answer (<<will>>).'
    rumour: A woman went down {here} one evening, and climbed out of her own well next morning, a week's
      ride off.
    id: place-336b15d2
  Widows' Well:
    kind: village
    hex: '1102'
    terrain: scrub
    text: Women work the windlass, the forge and the gate. A row of men's sandals stands along the wall,
      filled with dust.
    hidden: The men left with a caravan twelve years ago. The village has prospered since, and sells good
      blades, blankets and pack saddles.
    secret: A letter has come to say that they are on their way home. The council has read it and is split
      five to four on whether to move the signposts. It offers 80 silver to have the men met and looked
      over. They were enslaved for eleven years, and are ashamed to say so; the story would change every
      vote. The older children mean to ambush them at the last cairn, in three days.
    people:
    - '[[@Jessai Gaddari]], smith, wants them met and told that the place has plague.'
    - '[[@Nakkai Ashbread]], schoolteacher, wants her husband, and only hers, brought in quietly.'
    rumour: Any man who goes to {here} is asked how long he means to stay.
    id: place-721737da
  Second Chance:
    kind: village
    hex: 0807
    terrain: scrub
    text: The houses are built on skids, and face in no particular direction. Ruts lead in from the horizon.
    hidden: The village follows its spring, which moves a few yards each month. Water is cheap, and the
      carpenters can shift or mend anything.
    secret: The spring has begun moving faster, and in a straight line. It is being called by someone
      with a better claim, and in a season it will cross into another clan's land. Whoever learns the
      caller's tune from the ripples at dusk (<<performance>>) can hold the spring for a day, or lead
      it. Six [[raider|raiders]] wait at the boundary with a kerb, and might agree to share. The village
      offers 200 silver.
    people:
    - '[[@Pesho Gelmu]], hauling master, wants twenty oxen or one good idea.'
    - '[[@Tavzha Urrash]], dowser, wants to go ahead along the line, with an escort.'
    rumour: If you go to {here}, allow for its having moved.
    id: place-527f6f17
  Undertown:
    kind: town
    hex: '0407'
    terrain: palm groves
    text: There are no buildings, only round pits with washing strung across them, and a smell of bread
      coming out of the ground.
    hidden: Two thousand people live in cool galleries below. They sell lamps, picks, mushrooms and beer,
      and any family that needs a room digs one.
    secret: Somebody's new pantry has opened into a barracks of fifty [[clay sentry|clay sentries]], standing
      to attention. The family has put up shelves and told nobody. One sentry has turned its head.
    people:
    - '[[@Eshkar Stillwind]], inspector of walls, wants to find who is dumping green bronze on the spoil
      heap.'
    - '[[@Bekkai Sorrash]], brewer, wants a [[well spider]] out of her vat room by market day.'
    rumour: A family at {here} has been selling a surprising number of antique spears.
    id: place-de22ce0d
  The Standard Measure:
    kind: keep
    hex: '1201'
    terrain: desert
    story: The Court of the Cup
    text: A blue-tiled fort is built round a courtyard, where one brass cup stands under guard. Petitioners
      camp along the wall.
    hidden: Every measure in the land is copied from this one. Twenty [[bailiff|bailiffs]] garrison the
      place, and the archive lists all lawful wells.
    secret: Centuries of polishing have worn the cup a twentieth too large. [[@Eshai Hakkel]] has found
      out, and has had the assayer who told her walled up alive in the archive.
    id: place-98c475ac
    rooms:
    - number: '1'
      name: Petitioners' Gate
      text: A hearing costs 15 silver and takes a week; an informer is seen at once. The assayer's wife
        is in the queue, for the ninth day, with his dinner.
      entrance: true
      exits:
      - to: '2'
        kind: door
      has:
      - benches
    - number: '2'
      name: Court of the Cup
      text: Four bailiffs face outward while a fifth polishes. Anyone may have a measure tested. Old ones
        always prove short, and their owners are fined. The case being heard today is that of a child
        who licked a tap.
      exits:
      - to: '3'
        kind: door
      - to: '4'
        kind: stairs
      size: large
      shape: octagon
      has:
      - altar
      - pillars
    - number: '3'
      name: Archive
      text: For 5 silver a clerk names every lawful well within three hexes. One bay is newly plastered,
        and a cat sits staring at it.
      exits:
      - to: '5'
        kind: secret
      size: large
      has:
      - books
    - number: '4'
      name: Judge's Chamber
      text: '[[@Eshai Hakkel]] eats dry bread. If the cup is false, so is every sentence that she has
        passed. She would yield to anyone who showed her how to put it right without a war at every well.'
      has:
      - table
      - throne
    - number: '5'
      name: Ninth Bay
      text: 'The assayer lives on what the judge pushes through a hole each night. He has the first cup''s
        true twin, and has worked out a way: dip the standard in silver, a little each year.'
      size: small
      has:
      - books
    style: building
  The White Furnace:
    kind: camp
    hex: '1109'
    terrain: desert
    story: The Unsetting Sun
    text: Kilns roar inside a fence of broken glass. The people who feed them are roped together.
    hidden: Eight [[sun zealot|sun zealots]] work twenty captives, with a chained [[living blaze]] for
      heat. The masterpiece has just left with [[The mirror bearers]].
    secret: The captives have spoiled every ninth pane sent to [[The High Glass]], and one sling stone
      in the right place will crack the whole. They trade this for rescue. The fire would help, if asked.
      The zealots are sluggish after dark, and the rope's key hangs in the hottest kiln, where only the
      fire can reach it. Its price is to be let loose on the fence and the huts. Six captives are blind,
      and must be led. Any zealot who escapes brings ten more by noon.
    rumour: Every glassblower in the country has been carried off to {here}.
    id: place-b8cfa6c2
  The High Glass:
    kind: tower
    hex: 0609
    terrain: desert
    story: The Unsetting Sun
    text: Scaffolding holds up a shining dish, sixty feet across, with a hole in the middle. Birds that
      cross it fall smoking.
    hidden: '[[@Ghesh Zhavesh]] and fifteen [[sun zealot|sun zealots]] wait for [[The mirror bearers]].
      By day they can burn one target <<each round>>, doing <<heavy damage>>, anywhere in the open.'
    secret: At night the dish is harmless and its keepers are dull with cold. The frame is gilded with
      1,200 silver in temple gold. Once it is finished, even the panes spoiled at [[The White Furnace]]
      will fuse sound.
    lie: The shining thing at {here} is a beacon for lost travellers, best approached by day.
    id: place-d4a9d3c6
    rooms:
    - number: '1'
      name: Burnt Slope
      text: Black streaks show where the beam can reach, and a zigzag of living weeds shows where it cannot.
        Smoke or dust spoils its aim.
      entrance: true
      exits:
      - to: '2'
        kind: door
      size: huge
      has:
      - bones
      - rubble
    - number: '2'
      name: Dormitory
      text: At night the zealots huddle round one lamp, and two keep a miserable watch. Anyone carrying
        something flat and wrapped is hurried upstairs with hymns.
      exits:
      - to: '3'
        kind: stairs
      - to: '4'
        kind: locked
      shape: round
      has:
      - beds
      - brazier
    - number: '3'
      name: The Dish
      text: '[[@Ghesh Zhavesh]] sleeps in the hole at the centre. A flawed pane shows a bubble by lamplight,
        and takes <<notice>> to find. Breaking it brings everything down in <<3 rounds>>, gold and all,
        on whoever is beneath.'
      secret: The best one is directly behind the sleeper's head.
      size: large
      shape: round
      has:
      - machine
      - crystals
    - number: '4'
      name: Pane Store
      text: A captive glazier is kept here to fit the last piece. She could set it in backwards, so that
        the dish burns itself at the first noon, but would have to stay to do it.
      size: small
      has:
      - crates
      - cages
    style: building
  The mirror bearers:
    kind: encounter
    hex: 0906
    terrain: stony desert
    story: The Unsetting Sun
    text: Six blindfolded people carry something flat and round, wrapped in felt. Light leaks from the
      seams.
    secret: Four are [[sun zealot|sun zealots]], and two are captives from [[The White Furnace]]. Uncovered,
      the disc blinds all who fail a <<dodge test>>, for a day, and destroys any [[loose shadow]]. It
      is worth 700 silver and breaks if dropped. The bearers will follow any confident voice, in any direction,
      and pay 40 silver. They notice the sun on their faces, so a false course must bend slowly. The captives
      tap out a plea on the guide's arm. If the disc arrives, the mirror is finished in two days.
    wants: A guide to [[The High Glass]], since theirs looked under the felt.
    rumour: Turn your back when [[The mirror bearers|the blindfolded porters]] go by, if you value your
      eyes.
    alias_name: The blindfolded porters
    id: place-fa8d9869
  The Gibbet of Cups:
    kind: monument
    hex: '0607'
    terrain: scrub
    by:
    - road
    text: A cage hangs over the road, just out of reach of a dripping pipe. Someone is in it.
    hidden: '[[@Pellai Kabbel]] is on the second of three days for fouling a well. The law forbids freeing
      her, but still entitles her to three swallows from each passer-by.'
    secret: '[[@Pellai Kabbel]] did it, with a dead goat, to stop people drinking water that she knew
      had the flux in it. Two [[bailiff|bailiffs]] watch from a hide. The prisoner will not last the third
      day unless twenty people pass, and the law does not say that they must be different people. The
      bailiffs will open the cage for proof, which means one of them drinking a sample. They mean to reopen
      the well tomorrow. Freed, she has <<expert medicine>>, and serves for a season.'
    rumour: The woman in the cage at {here} was a physician, and a good one.
    id: place-1a95e79a
  The Breach:
    kind: mine
    hex: '0207'
    terrain: salt flat
    text: Timber and rubble have been heaped against a tunnel mouth, in haste. Picks are still stuck in
      the heap.
    hidden: Two hundred feet in, the silver vein is as thick as a thigh, and yields 150 a day. Beyond
      it the miners broke into a warren of 2d6 [[ghoul|ghouls]].
    secret: Seven miners were shut in with them. Three are still human, behind a barricade in a side gallery,
      with one candle. They tap at dusk.
    lie: All the crew got out of [[The Breach|Dropped Picks]] alive, and they sealed it only to keep the
      silver for themselves.
    alias_name: Dropped Picks
    id: place-4d44472b
    rooms:
    - number: '1'
      name: Barricade
      text: Clearing it takes two hours, and leaves a way out for whatever is inside. The timbers have
        been clawed from within, and lower down, by someone with a chisel, marked "3 ALIVE".
      entrance: true
      exits:
      - to: '2'
      has:
      - rubble
      - cart
    - number: '2'
      name: Silver Gallery
      text: The vein shines along one wall. A loaded ore cart, worth 200 silver, stands chocked at the
        top of a slope that runs down to the breach. Any hammering brings 1d4 [[ghoul|ghouls]] in five
        minutes.
      exits:
      - to: '3'
      - to: '4'
      shape: long
      has:
      - rails
      - cart
      - crystals
    - number: '3'
      name: Side Gallery
      text: Two men and a woman crouch behind tool chests. They have lived on lamp oil and seepage, and
        do not look at the four coats folded in the corner. The candle is going out.
      secret: One of those four is now with the ghouls, and calls to them by name. They will not leave
        without trying to reach him.
      size: small
      has:
      - crates
      - bones
    - number: '4'
      name: Warren
      text: The pack lies in a heap beyond a ragged hole, which two props hold open. The cart, let go,
        would knock out both and seal it.
      hidden: Inside are a pair of opal earrings (worth 210 silver), and a ghoul in a miner's cap, who
        hangs back and can still say "Run".
      size: large
      shape: rough
      has:
      - bones
      - nest
    - number: '5'
      name: Lamp Store
      text: Four kegs of lamp oil and a sack of sulphur have been left. Burnt at the breach, they would
        clear the warren for an hour, and choke anyone still in the side gallery.
      exits:
      - to: '2'
        kind: door
      size: small
      has:
      - barrels
    style: mine
  Second Helpings:
    kind: inn
    hex: 0309
    terrain: dunes
    text: Smoke rises from a low, round inn. A cauldron the size of a hut is built into the middle of
      it.
    hidden: The stew has been simmering for 140 years, and guests pay by adding something. A bowl grants
      a <<reroll>> against any sickness.
    secret: The fire beneath is a [[living blaze]], whose indenture ends next month. [[@Ashuli Nightwalker]],
      the cook, has not dared to raise the subject. It would stay if anyone ever thanked it. It has begun
      to let the pot go cool, and forty sick pilgrims are due. She offers 80 silver to a negotiator. Threats
      make it leave tonight, through the roof; money puzzles it. Asked what it wants, it says that nobody
      has ever let it taste the stew.
    rumour: Bring an onion to {here} and you will leave cured of whatever you have.
    id: place-6b046d16
  The Jar Burials:
    kind: tomb
    hex: '1207'
    terrain: desert
    text: The necks of fifty great jars poke from the ground, each stopped with a painted face.
    hidden: Every jar holds a crouched body, packed in honey, with 2d6 silver. One in six holds a [[wasp
      swarm]] too. The honey dresses wounds, giving <<medicine bonus>>.
    secret: The honey is still working. The jar at the centre holds a physician who had herself put up
      alive, with 400 silver, to wait for a cure. She wakes if washed, and her plague wakes with her.
    rumour: Healers pay well for the honey from [[The Jar Burials|the Painted Stoppers]], and never ask
      what was in it.
    alias_name: The Painted Stoppers
    alias_kind: landmark
    id: place-d406ed4c
    rooms:
    - number: '1'
      name: Field of Stoppers
      text: Wasps come and go at some of the painted mouths, which a minute's watching will show. One
        jar is broken and empty, and has a ladder in it.
      entrance: true
      exits:
      - to: '2'
        kind: shaft
      size: large
      has:
      - vats
      - sand
    - number: '2'
      name: Filling Room
      text: The jars hang through the roof like udders, dripping. The floor is ankle deep in honey, which
        means <<slowness>>. Small, perfect mice are sunk in it.
      hidden: A wall is painted with the stages of a spotted fever, and the words "Do not wake me until
        you can stop this."
      secret: The painting also shows the first sign of it, which is a spotted tongue. The woman in the
        [[#4]] has that too.
      exits:
      - to: '3'
        kind: door
      - to: '4'
      has:
      - vats
      - table
    - number: '3'
      name: Centre Jar
      text: A woman floats behind a pane of crystal, with spots on her neck and a purse at her feet. Her
        eyelids move. The purse can be hooked out with <<thievery>>; a slip breaks the pane.
      secret: Anyone near her, awake, must <<roll poison>> or take the fever. Cured, she has <<master
        medicine>>, and no home.
      size: small
      shape: round
      has:
      - vats
      - books
    - number: '4'
      name: Tapper's Corner
      text: A honey seller has been drawing off the jars from below, and has twenty pots, worth 10 silver
        each. She offers five for silence. She has lately had a headache, and a spot.
      has:
      - barrels
      - beds
    style: sandstone
  The Garden of Brass:
    kind: ruin
    hex: '1103'
    terrain: desert
    text: Metal trees glitter behind a broken wall. Their leaves turn to follow the sun, with a sound
      of knives.
    hidden: Each tree bears 1d4 garnets worth 50 silver. Shaking a bough brings down leaves that do <<damage>>,
      and alerts two [[clay sentry|clay sentries]] with shears.
    secret: 'At night the leaves fold and are harmless. The roots are pipes, still drawing from far below:
      cut one, and it gives ten skins a day for ever. The head gardener, a brass heron, offers one ripe
      garnet for each hour of oiling, and screams if anything is stolen. A cut root kills its tree, and
      there are nine. A band of thirsty herders has come with a saw; the heron offers a gold thimble (worth
      100 silver) to save the garden, and might be talked into sparing one.'
    rumour: Pick your jewels at {here} by moonlight, if you want to keep your fingers.
    id: place-41bc75ff
  The Listening Post:
    kind: ruin
    hex: '1007'
    terrain: desert
    text: Thirty feet high and joined to nothing, a curved wall cups a stone seat.
    hidden: Whoever sits there hears every footstep for six miles, and cannot be surprised that day. A
      [[horned viper]] lives under the seat.
    secret: The wall was built facing a particular enemy. Under all other sounds there is digging, far
      down and steady, and a row of scratched dates shows it getting louder. The last listener, a deserter,
      has not dared to leave the seat, and shares it with the snake. She can hear six [[raider|raiders]]
      closing on a family two miles off, and begs someone to run. The family pays with a camel. The diggers
      are enemy sappers, long dead, and would stop if someone drummed the retreat.
    rumour: From the seat at [[The Listening Post|the Cupped Wall]] you can hear a mouse cough an hour's
      walk away.
    alias_name: The Cupped Wall
    id: place-17ae0e30
  Aunt Ember:
    kind: house
    hex: 0709
    terrain: desert
    text: The door of a sooty cottage stands open. Dozens of lidded pots line the shelves, ticking with
      heat.
    hidden: '[[@Zemmai Dewcatcher]], a [[spirit caller]] with no eyebrows, rears orphaned [[cinderling|cinderlings]].
      She gives them free to good homes, after a searching interview.'
    secret: Each lights fires, warms a tent and warns of other spirits. It also doubles in size whenever
      it is overfed, and begs most appealingly. She takes none back. She asks each applicant what they
      would do if it ate their boots, and fails anyone who mentions water. Today one has got out, and
      is in the thatch, too frightened to come down. There are <<5 rounds>> to coax it with something
      tasty; shouting makes it run. Its rescuer gets it, with a pot and 20 silver.
    rumour: The woman at {here} will give you a fire that comes when it is called.
    id: place-9e62dc63
  Ozmet's Thumb:
    kind: monument
    hex: '1209'
    terrain: desert
    text: A stone thumb, twenty feet tall, sticks out of the ground. Its nail has been painted red.
    hidden: Digging shows a hand, then a wrist. A hatch under the thumbnail opens on a ladder down the
      hollow arm, guarded at the elbow by two [[clay sentry|clay sentries]].
    secret: The whole king is down there, upright. His heart is a copper tank holding 200 skins of water,
      with a tap.
    lie: There is a ruby as big as an egg a yard under {here}, and nothing guards it.
    id: place-6b0342b1
    rooms:
    - number: '1'
      name: Thumb
      text: 'The nail lifts like a lid. Whoever paints it has left a pot, and a note: "Do not go past
        the elbow without a bucket." Cool air comes up the ladder.'
      secret: The painter is a boy, who thinks that the king is his friend.
      entrance: true
      exits:
      - to: '2'
        kind: shaft
      size: small
      shape: round
      has:
      - sand
    - number: '2'
      name: Elbow
      text: Two sentries cross their spears. Their order is to admit water carriers, and they judge by
        equipment. They expect each bucket to come back full.
      exits:
      - to: '3'
        kind: stairs
      has:
      - statue
    - number: '3'
      name: Heart
      text: The tank beats, once a minute. Its tap has lost the handle, and turning the stub takes a tool
        and <<repair>>. A botched job leaves it running, and the chest fills in an hour.
      exits:
      - to: '4'
        kind: stairs
      size: large
      shape: round
      has:
      - vats
      - machine
    - number: '4'
      name: Head
      text: Sand presses on two crystal eyes. A seat between them has a speaking tube, which makes the
        ground overhead talk. Under it is a silver ewer with a heron's neck (worth 150 silver).
      hidden: A lever marked "Rise" has been tied back with a great deal of wire. It lifts the king ten
        feet, once, and bursts the tank.
      shape: round
      has:
      - throne
      - chest
    - number: '5'
      name: Other Hand
      text: 'The left fist is closed on a room, and on a chain of electrum lotus buds (worth 245 silver).
        Lifting the jewel makes the fingers tighten, slowly: there are <<3 rounds>> to get out.'
      exits:
      - to: '3'
      size: small
      has:
      - chest
    style: sandstone
  The Clay Spires:
    kind: lair
    hex: '0707'
    terrain: scrub
    text: Termite mounds stand twenty feet tall, in straight rows, with what look like windows.
    hidden: The insects are building a copy of the city buried beneath, at one-tenth size. It serves as
      an exact plan, and shows a shaft under the third tower.
    secret: Sixty feet down is the real treasury, with 800 silver and 2d6 [[giant ant|giant ants]]. The
      termites model everything that is down there, and have lately added small clay figures of the party.
    rumour: The termites at {here} have built a palace, with stairs.
    alias_kind: landmark
    id: place-a725d123
    rooms:
    - number: '1'
      name: Model City
      text: The streets are a yard wide. The little figures stand wherever the party will be in an hour,
        and one of them is lying down, in the hall before the treasury, under a tiny block.
      hidden: The model also shows a figure with a sack, already in the treasury. It is a [[ghoul]], and
        <<a champion>>.
      entrance: true
      exits:
      - to: '2'
        kind: shaft
      size: huge
      has:
      - pillars
    - number: '2'
      name: Buried Street
      text: 'Ants hurry along it. Whatever is changed in the model, the termites change here within a
        day: a wall breached, or a door stopped up.'
      exits:
      - to: '3'
      - to: '4'
      shape: long
      has:
      - rubble
      - sand
    - number: '3'
      name: Hall of Weights
      text: A block hangs over the treasury door, and falls when the handle is turned (<<severe damage>>).
        The model shows the catch that holds it, on the third pillar.
      exits:
      - to: '5'
        kind: locked
      has:
      - statue
      - pillars
    - number: '4'
      name: Ant Barracks
      text: The ants raid the termites daily. Anyone who blocks their way up, with an hour's masonry,
        finds a new figure of themself in the model, wearing a crown, and is never bitten by an insect
        again.
      exits:
      - to: '5'
        kind: secret
      size: large
      has:
      - nest
      - fungus
    - number: '5'
      name: Treasury
      text: The silver is in clay jars, some of which are termite copies, full of clay coins. The real
        ones are cold. One holds a rock-crystal cup that sweats as if cold (worth 260 silver).
      has:
      - chest
    style: cave
  The rope makers:
    kind: encounter
    hex: '1106'
    terrain: desert
    text: A rope lies across the way, turning slowly. Far off at each end is a small figure with a crank.
    secret: 'No well is that deep. [[@Heshai Ibrenu]] has not asked questions, since the customer paid
      in advance, in wet coins. A caravan is bearing down on the middle, and its master will cut sooner
      than go round; he takes 20 silver, or a ramp. At delivery, something climbs up: an envoy of Mother
      Under, blind and courteous, who wants to be shown the sky for one night, and tips with a diamond
      tooth stud (worth 270 silver).'
    wants: That nobody step on it. They are making 900 feet in one piece, and need guards until it is
      delivered, at 3 silver a day.
    rumour: Somebody has ordered the longest rope in the world from {here}.
    id: place-b2207a82
  Little Rain's Cot:
    kind: shrine
    hex: '1208'
    terrain: desert
    text: Out in the open is a child's bed, neatly made. Hundreds of clay toys are arranged around it.
    hidden: Passers-by change the sheets, in case the lost god comes home tired. This morning the pillow
      is dented and damp.
    secret: A child who sleeps here wakes knowing the direction of the nearest hidden water. An adult
      who tries it is followed for a week by a tiny cloud, which rains only on their food. A dowser has
      brought six hired orphans, and puts one to bed each night. They wake a little less themselves, and
      the smallest now drips. He has two [[caravan guard|caravan guards]], and would sell the children's
      bonds for 90 silver. Freed, they show their rescuers a spring. They say that someone comes at night
      to count the toys.
    rumour: Somebody has been sleeping in the bed at {here}, and the sheets are wet.
    id: place-86ea0f76
  The Burning Herd:
    kind: landmark
    hex: '1004'
    terrain: stony desert
    text: Hoofprints are scorched into the ground in a broad road. On either side the grass is unusually
      green.
    hidden: At dusk a herd of [[oryx]] runs by with manes of flame, and rain-sweet grass springs up behind.
      Anyone in the way must <<roll dodge>> or suffer <<heavy damage>>.
    secret: One can be roped and ridden, with three <<riding tests>> and a wet saddle. It runs four hexes
      in a night and is ash by morning. The herd is then one fewer for ever; there are nineteen. A foal
      has fallen behind, and is guttering in a hollow. It needs feeding with dry thorn all night, and
      keeping from a trapper who has been promised 300 silver for it and has four men with wet sacks.
      Restored, it makes twenty, and the herd will carry its rescuers once without dying.
    rumour: If you must be far away by dawn, take a rope and a wet blanket to [[The Burning Herd|the Singed
      Drove]].
    alias_name: The Singed Drove
    id: place-78fbbaee
  The Ring of Still Air:
    kind: stones
    hex: '1107'
    terrain: desert
    text: Black uprights enclose a circle in which dust hangs motionless. A hawk is fixed in mid-stoop
      above the centre.
    hidden: Inside, one breath takes a day. A runner in royal livery is two strides from the far edge,
      with an arrow a foot behind her back.
    secret: The runner carries the order that would have reopened the kings' reservoirs, and the word
      that unlocks them. She comes out in nine days, and so does the arrow. A pole or thrown shield could
      turn it. A hand put in is stuck for a day, so the work must be done from outside, with <<hard shooting>>
      or a scaffold and <<repair>>. A well owner's agent, with four guards, is here to see that the arrow
      arrives. Saved, she gives the word, and her gold baton, worth 300 silver, to whoever breaks the
      news.
    rumour: The running woman at {here} has moved a whole pace since I was a child.
    id: place-f05a01b5
  The false guide:
    kind: encounter
    hex: 0907
    terrain: desert
    text: A weathered man sits by a cairn with his bag packed, as if expecting company.
    secret: '[[@Hanno Olmesh]] leads clients in circles until they are weak, then slips off at night and
      returns with five [[robber|robbers]]. He wears three previous clients'' rings. Anyone checking the
      stars notices on the first night. Each lost day costs a day''s water. If accused he weeps, and offers
      to lead them to the gang''s camp, which has 300 silver and a sentry; he will try to give a signal
      on the way. If watched and not accused, he can be fed a false plan. He really is an excellent guide,
      with a knife at his back.'
    wants: Employment, at 1 silver a day. He knows a short cut to wherever the party is going.
    lie: There is no more honest man in the desert than [[The false guide|the waiting guide]]; nobody
      has ever complained.
    alias_name: The waiting guide
    id: place-ac7c10a7
  The honey hunters:
    kind: encounter
    hex: '1001'
    terrain: scrub
    text: Two men stand at the foot of a rock, looking up. A third hangs far above on a ladder, in a cloud.
    secret: He has been tasting, and the red honey brings visions. It sells at 30 silver a comb, and a
      spoonful lets one see spirits for an hour. The bees fight as a [[wasp swarm]]. The ladder takes
      two <<climbing tests>> and bears two people, barely. He believes that he can fly, and lets go if
      contradicted; he will follow anyone who claims to be a bird. His friends give two combs for him.
      Four more are in reach, at the price of another minute after the smoke runs out.
    wants: Someone to go up with the smoke pot. Their friend has stopped answering.
    rumour: One spoonful from [[The honey hunters|the ladder men]] and you will see what the wind looks
      like.
    alias_name: The ladder men
    id: place-70130b63
  The Ancestor Stools:
    kind: stones
    hex: 0903
    terrain: stony desert
    text: Thirty stone stools stand in a ring, each worn to fit somebody. One is new.
    hidden: Herders bring disputes here and sit among their dead, who vote by warming or chilling the
      seats. A stranger who sits is given an opinion on any plan.
    secret: The dead are reliable about weather, grazing and ambushes, and against everything else. The
      new stool stays at air temperature, because its owner is alive. Two brothers are here to be confirmed
      in their father's herds, and are sitting on seats like ice and smiling. They offer a stranger 50
      silver to sit on the new one and call it warm. Anyone who tells the truth must face their six [[raider|raiders]],
      with the clan looking on, and is given ten goats if it is proved.
    rumour: Try your plan on the old people at [[The Ancestor Stools|the Thirty Stools]]; if the seat
      goes cold, stay home.
    alias_name: The Thirty Stools
    id: place-22d91dc9
  The Cradle of Locusts:
    kind: pyramid
    hex: '1003'
    terrain: stony desert
    text: Every stone of this pyramid is pierced with holes, and it drones. The ground is bare for a mile.
    hidden: Galleries lead in past three [[scarab swarm|scarab swarms]] to a [[tomb king]] whose body
      is a hive. Smoke clears a gallery for ten minutes.
    secret: Each seventh year he sends a swarm to gather the harvest that he is owed, and it is due next
      month. Burning him ends it. His bins hold three centuries of grain, and 1,600 silver.
    lie: The king in [[The Cradle of Locusts|the Droning Pyramid]] has been dead and quiet for ever, and
      his bins are full of gold.
    alias_name: The Droning Pyramid
    id: place-736ec44f
    rooms:
    - number: '1'
      name: Pierced Door
      text: The drone drops at night to a purr. A dead farmer lies by a cart of green brushwood, with
        a tinderbox in his hand and no leather left on him.
      entrance: true
      exits:
      - to: '2'
      - to: '3'
      has:
      - bones
      - sand
    - number: '2'
      name: Galleries
      text: Three sloping passages have walls that crawl. The beetles drop on anything that smells of
        hide or grain. Someone in nothing but linen can walk through, with <<nerve>>.
      exits:
      - to: '4'
      shape: long
      has:
      - nest
    - number: '3'
      name: Granary
      text: Bins of barley rise into the dark, each labelled with a village and a year. Dust hangs thick,
        and a naked flame would blow the place apart (<<severe damage>>).
      hidden: A clerk's hatch leads to the throne. Beside it lies a stamp, "Paid in full".
      exits:
      - to: '4'
        kind: secret
      size: large
      has:
      - vats
      - crates
    - number: '4'
      name: Throne Room
      text: Wings glitter in the king's eye sockets. He speaks in a buzz, and asks whether they have brought
        the arrears. The silver is under his feet.
      secret: He honours his own stamp. Any village with a stamped receipt is spared for ever, but he
        will make up the amount from the others.
      shape: apse
      has:
      - throne
      - nest
      - chest
    style: sandstone
  The knot seller:
    kind: encounter
    hex: '1105'
    terrain: desert
    text: An old woman is hung all over with knotted cords. Her clothes flap although the air is still.
    secret: '[[@Lashka Pellun]] is a [[spirit caller]] whose fingers are failing, and one knot in six
      now holds something other than she says. The big black knot at her neck is working loose. It holds
      a [[gale lord]], and has about ten minutes. Retying it takes three <<agility tests>> while two people
      hold her down. Or it can be talked to, through the loop: it has served forty years for a debt of
      thirty. Either way she pays with three knots, and lets it be known which are doubtful.'
    wants: Customers. A breeze is 5 silver, a stiff wind 20 and a gale 100; untie to use.
    rumour: You can buy any wind you like from {here}, but open it out of doors.
    id: place-80ca9d32
  The Skin Changer's Fold:
    kind: lair
    hex: 0908
    terrain: desert
    text: Skulls are set on stakes round a ruined sheepfold. Paw prints and bare footprints are mixed
      in the dust.
    hidden: '[[@Virreh Deepdraw]], a [[raider chief]], runs with fifteen [[hyena|hyenas]] and takes their
      shape at night. They have emptied three camps. The plunder, 700 silver, lies trodden into the floor.'
    secret: '[[@Virreh Deepdraw]] hangs her human skin on a thorn while she hunts. Whoever holds it can
      name any terms; salted, it will kill her when she puts it on.'
    rumour: The pack from [[The Skin Changer's Fold|Skullstake Fold]] opens gates, and one of them was
      heard to give orders.
    alias_name: Skullstake Fold
    alias_kind: ruin
    id: place-2842a1b8
    rooms:
    - number: '1'
      name: Skull Fence
      text: Each skull faces the camp that it came from. A new stake has been sharpened. By day the pack
        sleeps, and one lame hyena keeps watch, for whoever feeds it.
      hidden: The stake points towards a camp of salt cutters, which she visits tonight.
      entrance: true
      exits:
      - to: '2'
      - to: '3'
      size: large
      has:
      - bones
    - number: '2'
      name: The Fold
      text: Coin is trodden into the dung, and an hour's raking yields 200 silver. From dusk until the
        small hours there are only cubs here, and one of them has a child's hands.
      exits:
      - to: '4'
      size: large
      shape: round
      has:
      - nest
      - bones
    - number: '3'
      name: Thorn Tree
      text: At night something like a wet shirt hangs here. It has her face, and shouts for her if it
        is touched with bare hands; she comes in ten minutes. It is vain, and can be kept talking.
      has:
      - roots
    - number: '4'
      name: Shepherd's Hut
      text: The chief's husband keeps house, and has not dared to leave. He has a bag of salt, which he
        has been unable to use for three years, and a collar of lapis and gold (worth 240 silver).
      secret: The odd cub is theirs. He will help anyone who promises to spare it.
      size: small
      has:
      - beds
      - chest
    - number: '5'
      name: Bone Pit
      text: A herder is being kept here for the cubs to practise on. He has a broken collarbone, and has
        heard her say where she hangs her skin.
      exits:
      - to: '2'
        kind: shaft
      size: small
      has:
      - pit
      - bones
    style: building
  The Hourglass:
    kind: tomb
    hex: 0409
    terrain: dunes
    text: Sand swirls slowly down into a dimple between the dunes, like water leaving a basin.
    hidden: Anyone stepping in lands unhurt in a domed vault, with a coffin, 900 silver in grave goods
      and four skeletons. The sand keeps coming, and fills the room in ten minutes.
    secret: 'The coffin is the way out: lie in it and close the lid, and it tips into a passage. It takes
      one at a time, a minute each.'
    lie: Step into the whirl at [[The Hourglass|the Slow Swirl]], fill your sack, and climb out the way
      that you came.
    alias_name: The Slow Swirl
    alias_kind: landmark
    id: place-7bc589e4
    rooms:
    - number: '1'
      name: The Dimple
      text: A stake at the edge has a rope on it, worn through by the running sand. Any rope lasts five
        minutes. A tent spread over the hole would halve the flow.
      entrance: true
      exits:
      - to: '2'
        kind: shaft
      shape: round
      has:
      - sand
      - pit
    - number: '2'
      name: Domed Vault
      text: Four skeletons are heaped against the wall where they tried to climb. The goods take one person
        a minute for each 100 silver. The coffin is empty, and cushioned, and has a handle on the inside
        of its lid. There is also a pedlar, who fell in a minute ago and is screaming.
      hidden: 'Round the dome runs a motto: "Only those who lie down shall rise."'
      exits:
      - to: '3'
        kind: secret
      size: large
      shape: round
      has:
      - sand
      - sarcophagus
      - bones
    - number: '3'
      name: Lower Bulb
      text: The real occupant, a [[salt mummy]], sits watching the sand come through. He marks each arrival
        on a slate, and shakes hands. A lever beside him drains the vault, and he pulls it for a good
        reason or 100 silver.
      exits:
      - to: '4'
        kind: stairs
      size: large
      shape: round
      has:
      - sand
      - machine
      - throne
    - number: '4'
      name: Back Door
      text: A slab opens from within, on the far side of the dune. From outside it can be found by a draught,
        and forced in half a day.
      entrance: secret
      size: small
      has:
      - sand
    style: sandstone
  The flood prophet:
    kind: encounter
    hex: 0408
    terrain: stony desert
    text: A man is dragging a boat over the rocks, uphill.
    secret: '[[@Neshek Zerrum]] is right. His knee has never failed, and tonight a flood fills every low
      place in this hex, doing <<heavy damage>> to anyone camped there. The boat holds six, and he has
      sold nine seats. Thirty herders are camped in the ravine, and have heard him before. Moving them
      takes <<hard persuasion>>, a false alarm of raiders, or stealing a goat and running uphill. In the
      flood, each <<boating test>> saves three. Survivors give 100 silver, and the water uncovers a gold
      whistle (worth 100 silver).'
    wants: A hand with the boat, and to warn everybody. He offers seats at 2 silver.
    lie: Nothing that [[The flood prophet|the uphill boatman]] foretells ever happens, and the gullies
      near him are the best camping.
    alias_name: The uphill boatman
    id: place-0a7058bd
  The Bonesetter's Yard:
    kind: house
    hex: '1008'
    terrain: desert
    text: Splinted animals limp round a courtyard. A vulture with a wooden leg watches from the gate.
    hidden: '[[@Tirreh Jorrash]] treats anything for 10 silver or a day''s mucking out, and has <<expert
      medicine>>. People wait their turn behind goats.'
    secret: In the back shed is a [[sphinx]] with a broken wing, bored and getting hungry. It must be
      kept amused for six more days, and she has run out of stories. Each evening's entertainment takes
      a true story that it has not heard, or <<hard performance>>. It pays for a good one with a true
      answer, and for a lie by eating a patient, largest first. One evening earns free treatment for life.
      The splint could come off early, if someone dared to hold the wing.
    rumour: They are buying a goat a day at {here}, and asking everyone for stories.
    id: place-a836f865
ties:
  The plague cart:
    to: Hobble Market
    tags:
    - settlement
    here: The same sickness has just reached {there}, {way}.
    there: Two houses here have yellow rags on the door, and the physician is asking if anyone survived
      on {here}.
  The sun-blind company:
    to: The Borrowed Shadow
    tags:
    - wild
    - ruin
    here: Their sergeant, who could still see, took the pay chest to {there}.
    there: A deserter hides here with a pay chest of 270 silver, and has bad dreams about {here}.
  The ice runners:
    to: Ashes
    tags:
    - lived-in
    here: Every hex between here and the sickbed at {there}, {way}, costs another tenth.
    there: A child lies burning with fever here, and someone is always on the roof watching for {here}.
  The Kiln of Soldiers:
    to: The Tar Kitchen
    tags:
    - wild
    - ruin
    here: A test piece, told "Go and fetch more clay", has reached {there}.
    there: By handfuls, a [[clay sentry]] is digging a large, neat hole and carrying it towards {here}.
  The false guide:
    to: The Burning Herd
    tags:
    - wild
    here: His last party is still alive, just, at {there}, {way}.
    there: Two merchants lie here without boots or water, able to say little except the name of {here}.
  The honey hunters:
    to: Hut
    tags:
    - wild
    here: The man on the ladder is raving, accurately, about a buried silver bell at {there}.
    there: A silver bell worth 250 lies a foot down here, exactly as seen in a vision by one of {here}.
  The knot seller:
    to: The Bonesetter's Yard
    tags:
    - lived-in
    here: Her daughter, at {there}, could retie it, but they have quarrelled.
    there: Wonderful knots are tied by a wandering net mender, who pretends not to want news of her mother,
      {here}.
  The flood prophet:
    to: The Listening Post
    tags:
    - ruin
    here: The water will scour open a sealed door at {there}.
    there: A door here is buried to the lintel in silt, chalked "Not long now" and signed by {here}.
  Second Chance:
    to: Aunt Ember
    tags:
    - lived-in
    here: The one who calls the spring is a child at {there}, who sings while she plays.
    there: A little girl here sings to a dry hole every day, using a tune that is known at {here}.
  The Breach:
    to: Undertown
    tags:
    - settlement
    here: The foreman who ordered it sealed is at {there}, {way}.
    there: Unable to sleep for the sound of tapping, a mine foreman offers his savings, 180 silver, to
      anyone who will reopen {here}.
  Second Helpings:
    to: The Gibbet of Cups
    tags:
    - wild
    here: The fire also longs for a taste of the blue resin found at {there}.
    there: Blue resin weeps from one stunted bush; a note tied to it offers 20 silver a lump at {here}.
  The Jar Burials:
    to: Second Chance
    tags:
    - village
    - town
    - city
    here: The remedy that she hoped for is now sold for coppers at {there}, {way}.
    there: Every stall sells a grey root for the spotted fever, which once killed so many that they filled
      {here}.
  The Garden of Brass:
    to: Widows' Well
    tags:
    - lived-in
    here: A brass seedling from the garden is growing at {there}.
    there: In a cracked pot grows a hand-high brass tree from {here}; its owner has bandaged fingers and
      one tiny garnet.
  Ozmet's Thumb:
    to: The Ring of Still Air
    tags:
    - ruin
    - wild
    here: The tap's handle was broken off and dropped at {there}, {way}.
    there: A copper tap handle shaped like a crown lies here, stamped with the thumb that stands at {here}.
  The Skin Changer's Fold:
    to: Second Chance
    tags:
    - settlement
    here: By day she trades at {there}, {way}, and chooses her victims.
    there: Friendly and strong in the jaw, a hide seller asks each traveller where they mean to camp;
      her tracks lead to {here}.
  The Hourglass:
    to: Second Helpings
    tags:
    - any
    here: The architect's model, with a working coffin, is at {there}.
    there: A toy tomb lies here, labelled as a model of {here}; its tiny coffin tips up when the lid is
      shut.
rumours:
  Hobble Market:
  - The Long Shift
  - The Whispering Cistern
  - Redtassel Camp
  - The Kiln of Soldiers
  Ashes:
  - The Star School
  - The Pillar of the Noon King
  - Blackpole Camp
  - The ice runners
  Widows' Well:
  - The knot seller
  - The Cradle of Locusts
  - The mirror bearers
  - Hut
  Second Chance:
  - The White Furnace
  - The Gibbet of Cups
  - The dune shepherd
  - The High Glass
  Undertown:
  - The Breach
  - Aunt Ember
  - Second Helpings
  - Mother's Throat
threads:
  The Bride of Two Wells:
    text: A marriage was to unite two clans, but the bride has vanished. Her people at [[Redtassel Camp]]
      and the groom's at [[Blackpole Camp]] each blame the other, and will fight at the new moon. [[@Lemmai
      Wideshade]] ran off to [[The Whispering Cistern]] to prove that their two wells are one, and is
      trapped there.
    hook: '[[@Neshek Slowpour]] of [[Blackpole Camp]] offers ten camels to anyone who finds his bride
      before the new moon. His mother offers twelve to anyone who does not.'
    id: thread-7669f211
  The Unsetting Sun:
    text: Zealots under [[@Ghesh Zhavesh]] are building a mirror at [[The High Glass]] that will hold
      the sun at noon for a day, and dry every well in sight of it. Its glass is cast by captives at [[The
      White Furnace]]. The last piece is on its way with [[The mirror bearers]].
    hook: A glassblower with ruined eyes has crawled out of [[The White Furnace]]. She offers her shop
      to anyone who frees her sons, and says that there are twelve days left.
    id: thread-027d82fe
factions:
  The Unbought:
    seat: Broken Lock
    text: Herders and runaway debtors who hold that water belongs to nobody. They follow [[@Ibbai Velmu]],
      a [[raider chief]] who once served three days in a cage.
    goal: To break every lock on every well.
    feud: One of their children died of thirst outside a gate held by {rival}.
    clock:
    - Well covers are smashed by night, and the poor drink free.
    - Crowds drain two open wells to mud.
    - They storm a town for its cistern, with four hundred lances.
    hook: A rider of [[The Unbought]] asks the party to enter a locked wellhouse as guests, and leave
      the door unbarred.
    rival: The Spade Cousins
    holdings:
      The Star School: A child who runs errands here steals keys for [[The Unbought]], and hopes to be
        sent for from {seat}.
      The Question: Riders of [[The Unbought]] leave messages here in knotted grass, to be carried to
        {seat}, {way}.
      Ashes: An open hand, the sign of [[The Unbought]], is chalked on the well; whoever adds a thumb
        is guided to {seat}.
    id: faction-335e6820
  The Spade Cousins:
    seat: Grandmother's Kitchen
    text: Eleven intermarried families of tomb robbers, with apprenticeships, pensions and a widows' fund.
      Their grandmother, [[@Jalli Mekkari]], can date a coffin by licking it.
    goal: To find and open the tomb of the last Cistern King.
    feud: They were sold a false map by {rival}, and lost four cousins to it.
    clock:
    - Old gold floods the markets, and diggers' wages treble.
    - Evicted dead wander the roads, looking for somewhere to lie.
    - The last tomb is breached, and every well drops ten feet.
    hook: '[[The Spade Cousins]] need outsiders to go first down a newly opened shaft, for a fifth of
      whatever is there.'
    rival: The Unbought
    holdings:
      Hobble Market: The baker here fences for [[The Spade Cousins]], and sends the proceeds to {seat}
        inside loaves.
      The Iron Guest: '[[The Spade Cousins]] leave a tenth of each haul here for luck, and {seat} knows
        the amount to a coin.'
    id: faction-c4a5275b
  The Court of the Cup:
    seat: The Standard Measure
    text: The well-judges and their blue-sashed bailiffs. Under [[@Eshai Hakkel]], the First Measure,
      they are honest, tireless and without mercy, and all that prevents a war at every well.
    goal: To register every source of water, and fill in those that cannot be policed.
    feud: It has evidence that {rival} keeps an unlawful well, and wants an example made.
    clock:
    - Bailiffs seal unregistered wells with clay.
    - Travellers must carry a receipt for their water.
    - The three free swallows are abolished, and the killing starts.
    hook: '[[The Court of the Cup]] offers 150 silver for serving a summons on someone who has buried
      the last three servers.'
    rival: The Unbought
    holdings:
      Widows' Well: A judge of [[The Court of the Cup]] sits here monthly, and sends those who cannot
        pay to {seat}, {way}.
      The Ancestor Stools: Two [[bailiff|bailiffs]] of [[The Court of the Cup]] watch this place for water
        thieves, and are overdue for relief from {seat}.
    id: faction-1cdfec3f
buildings:
  place-6f587f1c:
  - name: The Judge's Block
    role: ruler
    kind: hall
    text: '[[@Sabbai Brinehand]] rules from a mounting block, and can undo any sale before sunset. She
      will lend the price of the cream camel, and pay 150 silver, to strangers who buy it and stay awake.'
  - name: The Earplug
    role: inn
    kind: inn
    text: Beds are 2 silver, with wax. Dishes are ordered by finger pressure, and a novice may get a whole
      roast goat, at 8.
    secret: A guest who shook hands on arriving now owns eleven lame donkeys, and will pay to give them
      away.
  - name: The Saddle Rows
    role: shop
    kind: market
    text: Pack camels are 80 silver, racers 250 and donkeys 20. Saddles are 12, and a hobble that no beast
      can untie is 3. An honest opinion costs 5.
  - name: The Farrier's
    role: hire
    kind: smithy
    text: Drovers wait here at 1 silver a day, and guards at 4. [[@Zekko Olmesh]] would come for his keep,
      and has <<expert riding>>.
    secret: He mixes the paint, and will say so once he is three hexes away.
  - name: The End Pen
    role: trouble
    kind: yard
    text: '[[@Korrum Kelvesh]] is showing a magnificent cream camel, at only 60 silver. Nine ruined buyers
      sit along the rail, each sure that theirs was brown, or black, or grey.'
    secret: A wet sleeve takes the colour off, but that proves only paint. He must be caught receiving
      the string, with four [[robber|robbers]]. The camel works for candied figs, and would change employer.
  - name: The Noon King's Doorstep
    kind: temple
    text: A black stone stands in full sun, where people leave something dry so that the god need not
      come in. [[@Kesh Leshkel]] sweeps it, in a very wide hat, and foretells tomorrow's heat for 1 silver.
    secret: He has been taking the offerings, among them a brass sandglass (worth 26 silver). His shadow
      is getting shorter, and he wants somebody else to put them back.
    entry: The Noon King's Doorstep
  place-de22ce0d:
  - name: The Inspectorate
    role: ruler
    kind: hall
    text: '[[@Eshkar Stillwind]] rules, since he says who may dig. His model of the town, in wax, has
      a blank where nobody has struck anything. He offers 80 silver to learn where the bronze comes from.'
    secret: His remedy will be to flood the place, and nine homes with it, unless he is given a better.
  - name: The Deep End
    role: inn
    kind: inn
    text: '[[@Bekkai Sorrash]] lets alcoves at 2 silver, and sells mushroom beer at 1 a jug. There is
      a month''s free lodging for whoever clears the vat room.'
    secret: The spider is drunk, and fights at <<penalty>>. It could be rolled out in a barrel. Its hole
      leads to the back of the barracks.
  - name: The Lamp Pit
    role: shop
    kind: market
    text: Stalls ring the bottom of a sunny shaft. Lamps are 2 silver, picks 4, and a week's dried mushrooms
      5. A very fine antique spear is 30, from under the counter.
  - name: The Moles' Club
    role: hire
    kind: yard
    text: Tunnellers ask 2 silver a day, and go through ten feet of rock in that time. [[@Cirrai Essarin]],
      a listener, is 5, and can hear a hollow through a yard of stone.
    secret: She has been hearing fifty people not breathing, and wants a job a long way off.
  - name: The New Pantry
    role: trouble
    kind: house
    text: A family with new clothes is reluctant to show visitors round. Behind the pickles, fifty soldiers
      hold hams and onions. Eleven have been relieved of their spears.
    secret: One more wakes for each spear sold, and at twelve they sound the alarm. The buyers can be
      traced. Rearmed, they go back to sleep; addressed by anyone in an officer's helmet, they await orders.
  - name: The Sun Pit
    kind: yard
    text: Everyone must sit here for an hour a week, by law, and it is where news is exchanged. For a
      jug of beer one may learn who has come into money lately.
treasures:
  The Jar of Winter:
    text: A lead jar, furred with frost. Opened, it freezes a pool solid or kills any fire within ten
      paces. There are three winters left in it.
    value: 1,100 silver
    to:
    - underground
    lies: Frost feathers one patch of floor here. The Jar of Winter is beneath, and takes the skin off
      ungloved fingers.
    seeker: '[[@Nurro Firstlight]], a sherbet seller, wants the Jar of Winter from {there}, and offers
      400 silver with its seal unbroken.'
    site: place-b3affdad
    settlement: place-6f587f1c
  The Serpent's Milk Tooth:
    text: A white fang, made into a dagger (<<light weapon>>). Whoever grips it in their teeth can breathe
      water. A [[cistern serpent]] takes them for its child, and will not willingly let them go.
    value: 850 silver
    to:
    - underground
    lies: The Serpent's Milk Tooth is stuck in a wall here, above head height, with a bead of water always
      on its hilt.
    seeker: '[[@Habrek Ashbread]], a diver, wants the Serpent''s Milk Tooth from {there} to reach his
      drowned brother, and will pay 300 silver.'
    site: place-98735827
    settlement: place-832c111e
  The Embalmer's Needle:
    text: A curved needle of black bone. It sews a shadow back on, or closes <<a wound>> in a minute,
      once a day. The stitched place never has feeling again.
    value: 900 silver
    to:
    - underground
    lies: The Embalmer's Needle is here, stuck through a roll of linen that has been mended until it is
      all thread.
    seeker: '[[@Immeli Ashbread]], a midwife, wants the Embalmer''s Needle from {there} before a hard
      birth next month, and will pay 320 silver.'
    site: place-736ec44f
    settlement: place-527f6f17
manners:
  person-c7cc889f: Presses food on you until you give in.
  person-84025636: Rubs a blue bead when anyone pays a compliment.
  person-39863537: Answers a question with a proverb about goats.
  person-cdb3fdcc: Will not let anyone tread on their shadow.
  person-6c0ef92f: Calls the desert Herself.
  person-890bde13: Agrees at once, then adds conditions one by one.
  person-920bdcab: Speaks of the Cistern Kings as if they had just left the room.
  person-e55f75b8: Grows more polite when angry.
  person-3398ba6b: Haggles over everything, even the time of day.
  person-991f3cb0: Tells every story from the birth of those concerned.
  person-dd2b1991: Begins each reply with a long, doubtful breath.
  person-2ea697d0: Finishes your sentences, gloomily.
  person-8393c473: Hums a route song while others are talking.
  person-4b246159: Uses legal terms, slightly wrongly.
  person-552889de: Says nothing until the third cup.
  person-ce5ebb61: Wants to know what everything you own cost.
people:
  Ashuli Nightwalker: person-3e72d9f7
  Bakto Vaddari: person-974bce6a
  Bekkai Sorrash: person-dd2b1991
  Cirrai Essarin: person-32cf2276
  Darro Harrash: person-0a32385a
  Eshai Hakkel: person-6481c9f8
  Eshkar Stillwind: person-991f3cb0
  Ghesh Zhavesh: person-ef5ed3d3
  Habrek Ashbread: person-890bde13
  Hanno Olmesh: person-8f5ab825
  Heshai Ibrenu: person-21b13e11
  Ibbai Velmu: person-a034bd2a
  Immeli Ashbread: person-4b246159
  Jalli Mekkari: person-fa19c684
  Jessai Gaddari: person-552889de
  Kesh Leshkel: person-b6db07e9
  Korrum Kelvesh: person-70dac71e
  Lashka Pellun: person-d160e3d2
  Lashka Pirrash: person-3398ba6b
  Lemmai Wideshade: person-6febb2f6
  Lulli Mekkari: person-e29fb96b
  Morrun Belmesh: person-71353b68
  Nakkai Ashbread: person-ce5ebb61
  Neshek Slowpour: person-b29400db
  Neshek Zerrum: person-9ddfcff6
  Nurro Firstlight: person-39863537
  Orrai Vaddari: person-37741c4a
  Pellai Kabbel: person-7f9baf95
  Pesho Gelmu: person-2ea697d0
  Rakko Shaddel: person-e55f75b8
  Sabbai Brinehand: person-c7cc889f
  Sheveh Brinehand: person-920bdcab
  Sorrun Latewater: person-6c0ef92f
  Tavzha Urrash: person-8393c473
  Tirreh Jorrash: person-91c2e962
  Tormu Maddesh: person-38d592a3
  Ummai Lorrum: person-cdb3fdcc
  Virreh Deepdraw: person-7026d361
  Zekko Olmesh: person-84025636
  Zemmai Dewcatcher: person-061b5b35
sightings:
  places:
    place-6f587f1c:
    - name: Hobble Market
      kind: town
      hex: '0204'
      text: Pens, troughs and mounting blocks cover ten times as much ground as the houses. The roaring
        never stops.
    place-de22ce0d:
    - name: Undertown
      kind: town
      hex: '0407'
      text: There are no buildings, only round pits with washing strung across them, and a smell of bread
        coming out of the ground.
sources:
  size: 0921cc14
  sea: '69906901'
  density: ddc6c096
  setting: 114d38f1
  ~seed: aa6360cd
  ~players: b3dde91f
  ~links: '69906901'
  ~tables: '69906901'
  generate terrain: d63f879f
  generate rivers: d63f879f
  generate roads: d63f879f
  generate places: d63f879f
  region Waste at: d19e7680
  region Waste terrain: d5b059d0
history:
- snapshot: 0001-cb965b8e.lock.yaml
- snapshot: 0002-241d9adb.lock.yaml
  previous_sources:
    size: b0e5eb94
    count lakes: fba4610a
    region Waste at: ''
    region Waste terrain: ''
    place Hut: ''
    ~place Hut text: ''
checksum: 'b42bf22c2eacfc6e'
