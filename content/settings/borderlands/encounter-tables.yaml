# Red cards benefit and black obstruct. Hearts and spades are people or beasts; diamonds and clubs are places.
tables:
  plains by card:
    roll: cards
    rows:
      jack of hearts: Haymakers, short of hands, offer supper and a barn for an hour's work.
      queen of hearts: A saddled mare trots up, riderless, and seems glad of the company.
      king of hearts: A herald going your way shares his cold capon and all the news.
      ace of hearts: 2d4 [[bandit|bandits]] lie drunk in a ditch around 80 stolen silver.
      jack of diamonds: "Mushrooms whiten a whole pasture: two days' food each."
      queen of diamonds: A lone elm, easily climbed, shows the land in every neighbouring hex.
      king of diamonds: A dry sheepcote has firewood stacked, and a note saying help yourself.
      ace of diamonds: A fresh furrow has turned up a crock of 3d20 silver.
      jack of spades: Farmers with bows take you for the raiders who came last night.
      queen of spades: A [[wild bull]] holds the only gap in a mile of hedge.
      king of spades: 2d4 [[soldier|soldiers]], deserters, spread out across the field to take your horses.
      ace of spades: Someone is coming, and will delay you for hours. {travellers}
      jack of clubs: "Wet clay clings in lumps: <<roll endurance>> or <<be exhausted>>."
      queen of clubs: A quickset hedge runs out of sight both ways. Lose two hours.
      king of clubs: "Burning grass drives smoke and hares towards you: <<roll dodge>> or lose some baggage."
      ace of clubs: The only pond has a dead ewe in it, noticed after drinking.
      red joker: A hare circles the party three times sunwise. Everyone gains <<luck>>.
      black joker: Every [[scarecrow]] in sight is facing you, and one is nearer than it was.
  plains by dice:
    roll: 2d6
    rows:
      2:
        day: A [[griffin]] drops out of the sun at your best horse.
        night: A [[barrow king]] paces out his old boundary, straight through camp.
      3:
        day: A [[knight]] wants someone to practise on, and offers a spare lance.
        night: A [[black dog]] sits just beyond the firelight, watching one sleeper.
      4:
        day: A [[crow swarm]] lifts off something in a blue cloak.
        night: 2d4 [[bandit|bandits]] drive stolen cattle past with muffled bells.
      5:
        day: Two ploughmen are fighting over a moved boundary stone.
        night: A ring of dancers has left a warm, trampled circle and one shoe.
      6:
        day: Geese in tarred boots, four hundred of them, are walking to market.
        night: A poacher's net comes down over the tent, with partridges.
      7:
        day: Dust ahead resolves into fellow wayfarers. {travellers}
        night: Someone hails the fire and asks to share it. {night callers}
      8:
        day: A boy paid to scare rooks will tell all he has seen for a penny.
        night: Cattle crowd up to the fire, all facing outward and trembling.
      9:
        day: Something lies in the long grass. {wayside finds}
        night: A rick is burning a mile off, and figures run from it.
      10:
        day: A shepherd's [[war dog]] has decided that you are thieves.
        night: 1d6 [[wolf|wolves]] test the horse lines from downwind.
      11:
        day: A hoof goes through a nest, and a [[wasp swarm]] comes out.
        night: 2d4 [[goblin|goblins]] cut the picket line, and stampede the animals through camp.
      12:
        day: A [[cockatrice]] hunts along a ditch, past a stone hare and a stone dog.
        night: A [[scarecrow]] walks in and holds its hands to the fire.
  forest by card:
    roll: cards
    rows:
      jack of hearts: A swineherd shares chestnuts and shows you a short cut.
      queen of hearts: A [[stag]], antlers caught in ivy, is yours to free or eat.
      king of hearts: A [[hedge witch]] gathering bark treats <<a wound>> if you carry her basket.
      ace of hearts: A [[hunter]] in a hurry gives you a whole doe, no questions asked.
      jack of diamonds: A hollow lime drips with honey, and the bees are drowsy.
      queen of diamonds: A woodman's bothy stands empty, with dry bracken beds.
      king of diamonds: A straight, newly cleared ride halves the cost of this hex.
      ace of diamonds: An outlaw's cache in a fork holds a bow, a cheese and 40 silver.
      jack of spades: A [[hunter]] puts an arrow by your foot, and gives you a minute to turn back.
      queen of spades: A sow [[boar]] bursts out, with her piglets behind you.
      king of spades: 2d4 [[bandit|bandits]] rise from the leaves. They have nothing, and want yours.
      ace of spades: 1d6 [[goblin|goblins]] trail you, shouting your position to anything listening.
      jack of clubs: A gale has laid trees across every path. Lose two hours.
      queen of clubs: "A deer pit lies under leaves: <<roll notice>>, or fall and suffer <<damage>>."
      king of clubs: Brambles close in, and each traveller loses one small item.
      ace of clubs: "The blazes on the trees were cut by a fool: <<roll survival>> or walk in a circle."
      red joker: A white hind leads you to the nearest undiscovered place, and waits.
      black joker: Your names are cut in a beech, and the bark has long healed over.
  forest by dice:
    roll: 2d6
    rows:
      2:
        day: A [[walking oak]] is moving house, with a rookery aboard.
        night: A [[werewolf]], still half a man, begs to be tied up.
      3:
        day: A [[fair knight]] asks whether you have seen a hind, and which way.
        night: 2d4 [[cultist|cultists]] in antlers file past, one carrying a struggling sack.
      4:
        day: A [[bear]] rears up from a dead forester, whose horn is silver.
        night: A [[bear]] is unhooking the food bag with some skill.
      5:
        day: Foresters are dragging off a boy for one rabbit.
        night: Poachers take your fire for their friends', and talk freely.
      6:
        day: Axes stop, someone shouts, and an ash falls across the path.
        night: A charcoal burner asks for help with a stack that has caught.
      7:
        day: Voices carry through the trees ahead. {travellers}
        night: A twig cracks, and someone coughs politely. {night callers}
      8:
        day: Pigs are loose among the acorns, their keeper asleep.
        night: Deer pour through the camp, running from something that makes no sound.
      9:
        day: Jays are scolding something beside the path. {wayside finds}
        night: Two owls call to each other, and one has a cough.
      10:
        day: A wounded [[boar]] crashes by, with the hunt a minute behind.
        night: 2d4 [[wolf|wolves]] run a deer straight through the tents.
      11:
        day: A tree falls ahead and another behind. 2d4 [[bandit|bandits]] have bows drawn.
        night: A [[lynx]] lies along the bough directly over the sentry.
      12:
        day: An [[ogre]] strides by, with a hand waving from its sack.
        night: A [[ghost]] hunts for the tree he was hanged from, since felled.
  dense forest by card:
    roll: cards
    rows:
      jack of hearts: A lost child of the fair folk pays for directions with a true answer.
      queen of hearts: A hermit who has not spoken for years feeds you and cannot stop.
      king of hearts: A [[walking oak]] going your way leaves a broad, easy trail.
      ace of hearts: A [[fair knight]] offers his cloak, worth 200 silver, for first blood.
      jack of diamonds: Strawberries are ripe in one clearing, whatever the month.
      queen of diamonds: A hollow yew sleeps six, and nothing hunts within its shade.
      king of diamonds: A spring in a mossy bowl lifts all <<exhaustion>>.
      ace of diamonds: A tree has grown round a knight's bones. The mail is still good.
      jack of spades: 2d4 [[thornling|thornlings]] knit the path shut as fast as you cut it.
      queen of spades: A [[giant spider]] has the lead walker by the ankle.
      king of spades: A smiling lady asks each traveller's name. Whoever tells forgets it until dawn.
      ace of spades: An [[ogre]] follows at a distance, waiting for someone to lag.
      jack of clubs: Fallen trunks lie three deep. Animals must go round, losing half a day.
      queen of clubs: "Puffballs burst underfoot: <<roll poison>> or <<be exhausted>> from coughing."
      king of clubs: You come upon your own last campfire. Cross this hex again.
      ace of clubs: "A ravine opens under the ferns: <<roll agility>>, or fall and suffer <<damage>>."
      red joker: An apple falls into your hand. Eaten, it heals <<all wounds>>.
      black joker: The birds stop. A horn sounds, and the hounds are calling your names.
  dense forest by dice:
    roll: 2d6
    rows:
      2:
        day: A mossy log forty feet long is a [[lindworm]], digesting.
        night: The fair folk ride by in hundreds, and one saddle is empty.
      3:
        day: A [[walking oak]] wants an old axe head drawn from its side.
        night: The trees stand closer at each change of watch.
      4:
        day: A [[unicorn]] is drinking at a black pool, which clears as you watch.
        night: A table is laid in the next glade, with a place for each.
      5:
        day: A bundle hangs in a [[giant spider]]'s web, swearing.
        night: 1d4 [[giant spider|giant spiders]] are quietly roofing the camp.
      6:
        day: 2d4 [[goblin|goblins]] offer to sell you things you had this morning.
        night: 2d4 [[goblin|goblins]] lower a hook towards the cooking pot.
      7:
        day: The path forks three ways, and each has your footprints on it.
        night: Rotten wood glows green all round, bright enough to read by.
      8:
        day: Someone badly lost is overjoyed to see you. {travellers}
        night: Something has been drawn by the fire. {night callers}
      9:
        day: Moss has nearly covered something. {wayside finds}
        night: A voice repeats the evening's talk, trying out the accents.
      10:
        day: A [[bear]] and two cubs are stripping the only path of berries.
        night: 2d6 [[wolf|wolves]] sit in a ring, just outside the light.
      11:
        day: 1d6 [[thornling|thornlings]] demand that all iron be left here.
        night: 1d6 [[thornling|thornlings]] creep in to smother the fire.
      12:
        day: A [[troll]] walks abroad, since no sun gets through here.
        night: A [[fetch]] of the sentry comes to take over the watch.
  hills by card:
    roll: cards
    rows:
      jack of hearts: A shepherd shares his mutton, and names everything in view.
      queen of hearts: A string of pack ponies has room for your baggage.
      king of hearts: A [[knocker]], pinned by a fallen slab, pays 50 silver for a lift.
      ace of hearts: An [[eagle]] drops a fresh hare at your feet, and thinks better of landing.
      jack of diamonds: A green ridgeway runs your way, halving the cost of this hex.
      queen of diamonds: "The summit is clear: map every neighbouring hex."
      king of diamonds: A saint's well, with a cup on a chain, lifts <<some exhaustion>>.
      ace of diamonds: Rabbits have kicked amber beads worth 90 silver out of a mound.
      jack of spades: 1d6 [[wolf|wolves]] keep pace along the ridge, and the animals will not be led.
      queen of spades: 2d4 [[bandit|bandits]] roll stones from above until you leave a pack behind.
      king of spades: A [[hill giant]] is asleep across the valley, and must be tiptoed round.
      ace of spades: Riders hunting cattle thieves hold you until their lord comes. He takes hours.
      jack of clubs: "Each summit hides another: <<roll endurance>> or <<be exhausted>>."
      queen of clubs: "Cloud comes down: <<roll survival>> or leave by the wrong side of the hex."
      king of clubs: "Bracken hides an old shaft: <<roll notice>>, or fall and suffer <<damage>>."
      ace of clubs: A landslip has taken the path, and the way round costs half a day.
      red joker: A rainbow ends on a nearby thorn, with 300 silver under its roots.
      black joker: Candles cross the hillside in procession, one for each of you.
  hills by dice:
    roll: 2d6
    rows:
      2:
        day: A [[wyvern]] labours past with a ewe, and sees something better.
        night: A mound stands open, and its [[barrow king]] wants news of his realm.
      3:
        day: A [[hill giant]] is tearing the roof off a farm, and feeling about inside.
        night: 2d4 [[skeleton|skeletons]] relieve your sentry, and stand the watch correctly.
      4:
        day: 1d4 [[harpy|harpies]] are driving a shepherd boy towards a drop.
        night: A standing stone, a [[stone sentinel]], goes downhill to drink.
      5:
        day: An [[adder]] is sunning itself on the next handhold.
        night: Tapping comes from underground, where a [[knocker]] wants the tent moved.
      6:
        day: A ewe is stuck on a ledge, and her shepherd fears heights.
        night: A beacon flares on one top, and then on the next.
      7:
        day: Figures show on the skyline, coming this way. {travellers}
        night: A lantern wobbles up the slope. {night callers}
      8:
        day: Wild ponies mob the party for salt.
        night: The wind takes a tent, and bowls it downhill.
      9:
        day: Something has been left on a cairn. {wayside finds}
        night: Drovers' dogs surround the camp, followed by two hundred cattle.
      10:
        day: 2d4 [[soldier|soldiers]] are falling back with their wounded, and are being followed.
        night: 2d4 [[wolf|wolves]] are at a fold, and a girl is holding the gate.
      11:
        day: 2d4 [[bandit|bandits]] ride down on you, with a burning farm behind them.
        night: A [[black dog]] falls in beside whoever leaves the fire.
      12:
        day: A landslip has opened a barrow, and an [[ogre]] is wearing the crown.
        night: A [[troll]] takes the camp for its larder, and starts counting.
  mountains by card:
    roll: cards
    rows:
      jack of hearts: A goatherd leads you over by a way of her own.
      queen of hearts: A monk with a big dog is out looking for people to rescue.
      king of hearts: A lonely [[hill giant]] carries everyone across the hex for a song.
      ace of hearts: A [[wyvern]] with a broken wing lies on 200 silver of travellers' gear.
      jack of diamonds: A refuge hut holds peat, oatmeal and a dry blanket.
      queen of diamonds: A warm spring steams among the rocks, and lifts all <<exhaustion>>.
      king of diamonds: The cloud parts, showing the land for two hexes around.
      ace of diamonds: A fresh rockfall has bared crystals worth 150 silver.
      jack of spades: "Goats overhead send down stones: <<roll dodge>> or suffer <<light damage>>."
      queen of spades: An [[eagle]] defends its nest, beside the narrowest part of the ledge.
      king of spades: 1d6 [[harpy|harpies]] arrive at mealtime and foul a day's food.
      ace of spades: A [[troll]] in a sunless gully wants one animal as toll.
      jack of clubs: "Scree gives back one step in two: <<roll endurance>> or <<be exhausted>>."
      queen of clubs: The path ends at a forty-foot cliff. Climb, or lose half a day.
      king of clubs: A snow bridge sags over a torrent, and will bear all but one.
      ace of clubs: The pass is choked with ice. Cross this hex again.
      red joker: A griffin's feather drifts down. Its holder lands safely from one fall.
      black joker: Your shadows stand huge on the cloud, and one has no head.
  mountains by dice:
    roll: 2d6
    rows:
      2:
        day: Two [[hill giant|hill giants]] are fighting with boulders, across your route.
        night: The ridge you camped on is a [[lindworm]], and it turns over.
      3:
        day: A [[griffin]] is teaching its chick to stoop, using your mule.
        night: A [[ghost]], roped to nobody, asks you to take the other end.
      4:
        day: A [[wyvern]] suns itself on the only ledge.
        night: A [[troll]] reaches into the tent and takes hold of a leg.
      5:
        day: Smugglers drop their packs and run, taking you for the law.
        night: 1d6 [[knocker|knockers]] carry ore through camp, in one rock and out another.
      6:
        day: "A crack sounds above, and boulders follow: <<roll dodge>> or suffer <<damage>>."
        night: "The cold deepens until stones split: <<roll endurance>> or <<be exhausted>>."
      7:
        day: Another party wants the same narrow path. {travellers}
        night: Someone half frozen stumbles on the guy ropes. {night callers}
      8:
        day: Ravens keep pace with you, in a hopeful way.
        night: The stream rises in the dark, and runs through the bedding.
      9:
        day: Melting snow has uncovered something. {wayside finds}
        night: A light shows high on a face that nobody could climb.
      10:
        day: A [[lynx]] has killed a goat, and stands over it.
        night: 2d4 [[wolf|wolves]] come over the pass in single file.
      11:
        day: 2d4 [[bandit|bandits]], starving, offer their weapons for bread.
        night: A [[bear]] comes home to the overhang you chose.
      12:
        day: A [[sorcerer]] is bottling wind on a summit, and drops one.
        night: Blue fire sits on every spear point. Lightning follows in <<3 rounds>>.
  swamp by card:
    roll: cards
    rows:
      jack of hearts: An eel catcher punts you across the hex for the gossip.
      queen of hearts: A girl on stilts shows you the firm ground, and laughs at your legs.
      king of hearts: A [[river hag]] swaps one true rumour for any scandal.
      ace of hearts: A stranded [[giant pike]] has a gold ring, worth 100 silver, in its gut.
      jack of diamonds: "Duck eggs lie in every tussock: a day's food each."
      queen of diamonds: A plank trackway, just under water, halves the cost of this hex.
      king of diamonds: A dry island has a hut, cut turf and a sound coracle.
      ace of diamonds: A bronze shield worth 150 silver sticks out of the peat.
      jack of spades: "Gnats rise like smoke: <<roll endurance>> or <<be exhausted>>."
      queen of spades: 1d6 [[giant leech|giant leeches]] are found at the next halt, already attached.
      king of spades: Fowlers, whose decoy you have ruined, misdirect you with great courtesy.
      ace of spades: A [[bog wight]] takes hold of the last ankle in line.
      jack of clubs: "The green lawn ahead is afloat: <<roll notice>> or go in to the neck."
      queen of clubs: Every channel bends back. Cross this hex again.
      king of clubs: Black water gets into the packs, and spoils two days' food.
      ace of clubs: "The air smells of eggs: <<roll poison>> or shake with ague until tomorrow night."
      red joker: A hand offers a bright sword from a pool, and waits only a moment.
      black joker: Your reflections all have cords round their necks.
  swamp by dice:
    roll: 2d6
    rows:
      2:
        day: A [[lindworm]] has left a trough through the reeds, still filling.
        night: 2d4 [[bog wight|bog wights]] rise in a ring, each holding out a cord.
      3:
        day: A fine grey horse, a [[kelpie]], kneels to be mounted.
        night: A [[river hag]] calls for help in a child's voice.
      4:
        day: The stepping stone in the middle is a [[giant toad]].
        night: 1d4 [[giant eel|giant eels]] cross the grass, by way of the blankets.
      5:
        day: A cow is in to the shoulders, and her owner has no rope.
        night: Smugglers' punts slide by, and one man stays to watch you.
      6:
        day: Reed cutters fall silent, and move to hide something.
        night: A [[bog light]] bobs along what looks like a good path.
      7:
        day: Splashing and bad language announce company. {travellers}
        night: Someone is wading towards the fire. {night callers}
      8:
        day: A thousand ducks go up, telling everyone where you are.
        night: Frogs roar until midnight, then all stop together.
      9:
        day: Something is caught in the reeds. {wayside finds}
        night: The campsite has come adrift, and is floating gently east.
      10:
        day: A leech gatherer has fainted, wearing 1d4 [[giant leech|giant leeches]].
        night: A [[rat swarm]], flooded out, makes for your patch of dry.
      11:
        day: 2d4 [[bandit|bandits]] in punts know exactly where you must wade.
        night: 1d4 [[ghoul|ghouls]] are dredging for something they sank to ripen.
      12:
        day: The water has dropped, baring a sunken hall and its unopened door.
        night: Bells ring under the water, and a drowned congregation starts singing.
  desert by card:
    roll: cards
    rows:
      jack of hearts: A warrener sells rabbits cheaply, and throws in a skin of water.
      queen of hearts: A stray donkey knows the way to the nearest spring.
      king of hearts: Sand carriers with empty carts offer everyone a ride.
      ace of hearts: 2d4 [[bandit|bandits]] have just dug up their 120 silver, and stacked their weapons.
      jack of diamonds: Rushes mark a hollow where sweet water lies a foot down.
      queen of diamonds: A crust of firm sand halves the cost of this hex.
      king of diamonds: A buried cottage, entered by the chimney, is snug and dry.
      ace of diamonds: The wind has uncovered a grave, with gold pins worth 100 silver.
      jack of spades: An [[adder]] has crept into the shade of someone's pack.
      queen of spades: 1d6 [[harpy|harpies]] slash the waterskins for fun.
      king of spades: A mad prospector follows you, screaming that it is all his.
      ace of spades: 2d4 [[skeleton|skeletons]] are uncovered by one gust, and stand at the next.
      jack of clubs: Blown sand gets into everything, and ruins a day's food.
      queen of clubs: "Warrens undermine the ground: <<roll riding>>, or a mount goes lame."
      king of clubs: "A wet hollow is quicksand: getting out, without boots, takes <<strength>>."
      ace of clubs: The dunes have moved overnight. Cross this hex again.
      red joker: A church's weathercock pokes from the sand, and is solid gold.
      black joker: A line of footprints matching yours runs ahead, and stops.
  desert by dice:
    roll: 2d6
    rows:
      2:
        day: A [[wyvern]] bursts from the sand where it lay buried to the eyes.
        night: A [[barrow king]] directs the digging out of his hall.
      3:
        day: A [[sorcerer]] is drawing a diagram half a mile wide.
        night: A [[ghost]] ploughs the field that lies forty feet down.
      4:
        day: 1d4 [[harpy|harpies]] circle something that is still crawling.
        night: 1d4 [[ghoul|ghouls]] sieve the sand for an old churchyard.
      5:
        day: A [[wasp swarm]] boils out of a sandy bank.
        night: 2d4 [[goblin|goblins]] tunnel up under the baggage, and drag it down.
      6:
        day: A family is digging out its front door, as it does daily.
        night: Sand buries all gear that was left on the ground.
      7:
        day: Someone is toiling over the next dune. {travellers}
        night: Your fire can be seen for miles, and has been. {night callers}
      8:
        day: The wind rises and rubs out every track.
        night: The dunes hum on one low note, and the animals fret.
      9:
        day: The sand has given something back. {wayside finds}
        night: Thousands of rabbits come out and sit in the moonlight.
      10:
        day: Warreners with a [[war dog]] demand to search your bags.
        night: An [[adder]] joins a sleeper for the warmth.
      11:
        day: 2d4 [[bandit|bandits]] are sitting round the only water.
        night: A [[black dog]] crosses the sand and leaves no prints.
      12:
        day: A [[stone sentinel]], buried to the chin, asks for a spade.
        night: Lit windows glow up through the sand beneath the camp.
  sea by card:
    roll: cards
    rows:
      hearts: A herring boat throws over a basket of fish and tomorrow's weather.
      diamonds: A floating cask holds wine worth 80 silver.
      spades: A Crown cutter orders you to heave to, and searches for hours.
      clubs: A tide race sets you back one hex.
      red joker: Seals take the tow rope, and pull you a hex for nothing.
      black joker: A ship passes against the wind, with your own faces at the rail.
  sea by dice:
    roll: d6
    rows:
      1:
        day: A [[lindworm]] swims alongside, measuring the boat.
        night: A [[ghost]] climbs aboard, dripping, and asks for passage home.
      2:
        day: 2d6 [[bandit|bandits]] in a fishing boat have far too few nets.
        night: Wreckers show a harbour light where there is no harbour.
      3:
        day: A saint floats by on a millstone, and declines help.
        night: The wake burns green, and something large is outlined below.
      4:
        day: Gannets are diving on a shoal, free to anyone with a line.
        night: An unlit boat hails you with half of a password.
      5:
        day: A castaway waves from a rock that the tide will cover.
        night: Fog comes down, with the sound of breakers in it.
      6:
        day: 1d6 [[harpy|harpies]] settle on the yard and pick at the stitching.
        night: A [[giant eel]] comes up the anchor rope.
  lake by card:
    roll: cards
    rows:
      hearts: A woman in a coracle shares her trout and points out the shoals.
      diamonds: An islet has a hermit's garden, run wild and full of fruit.
      spades: A [[giant pike]] takes an oar, and comes back for the rower.
      clubs: Weed wraps the boat, and costs two hours of cutting.
      red joker: A lady rises from the water and gives you a white cow.
      black joker: The water clears, showing your own boat lying on the bottom.
  lake by dice:
    roll: d6
    rows:
      1:
        day: A swimming horse, a [[kelpie]], seems to need rescuing.
        night: A [[river hag]] hooks her elbows over the stern, and leans until it ships water.
      2:
        day: "A squall drops on the water: <<roll boating>> or ship a great deal."
        night: A [[bog light]] imitates a lamp on a landing stage.
      3:
        day: Two boats dispute one net, with oars.
        night: Men are spearing salmon by torchlight, and want no witnesses.
      4:
        day: Roofs and a street can be seen far below.
        night: A bell tolls under the keel, thirteen times.
      5:
        day: A [[stag]] is swimming across, with hounds behind.
        night: An empty boat bumps alongside, its supper still warm.
      6:
        day: Swans circle one spot, where a gold circlet gleams ten feet down.
        night: A [[giant eel]] pours itself over the side, after the bait.
  travellers:
    roll: d12
    rows:
      1: A wounded delver sells the way to a tomb for 20 silver and a bandage.
      2: Six pilgrims were seven last night, and beg to walk with you.
      3: A Crown messenger demands your best horse in exchange for her worst.
      4: A tinker mends anything for supper, and repeats whatever he hears.
      5: A family with a handcart asks if the land ahead is really free.
      6: A bard wants deeds to sing of, and will improve on them.
      7: Two [[soldier|soldiers]] escort a prisoner, who is the only one that knows the way.
      8: A midwife is late, and needs the loan of a fast rider.
      9: A [[knight]] has vowed to fight everyone wearing your colour.
      10: A drover, paid in coin yesterday, is terrified of you.
      11: Bearers with a coffin ask you to take a turn.
      12: A friendly wool buyer, an [[assassin]], asks after someone you met lately.
  night callers:
    roll: d8
    rows:
      1: A runaway apprentice offers to do all the washing up.
      2: A [[hunter]] with an arrow in his calf asks you to say he was here all evening.
      3: A sleepwalker in a nightshirt has come eleven miles.
      4: An old woman asks for an ember, and repays it with <<luck>>.
      5: A [[bandit]] posing as a pedlar counts your weapons and leaves early.
      6: A [[ghoul]] asks for shelter from beyond the light, in a child's voice.
      7: A friar eats for three, then keeps a faultless watch.
      8: A [[ghost]] warms itself, mentions a danger in the next hex, and fades.
  wayside finds:
    roll: d8
    rows:
      1: A delver's pack holds rope, oil and a plan of the nearest tomb.
      2: A dead courier still grips a pardon, dated last week.
      3: Bread and milk have been set out. Whoever takes them has <<bad luck>> until amends are made.
      4: A purse of 2d10 silver is tied to a long, thin string.
      5: A child's shoe has a sprig of rowan in it, freshly cut.
      6: A good sword has been driven into the ground through a wedding ring.
      7: A hooded falcon wears a tag promising 50 silver.
      8: A flint arrowhead, too fine for human work, wounds even ghosts.
