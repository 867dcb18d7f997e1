# Named treasures. Each lies at one place, and is sought by someone in a settlement.
stock:
  treasures:
    The Hob's Ladle:
      text: A black wooden ladle. Any pot that it stirs feeds twelve, so long as nobody thanks the cook.
      value: 900 silver
      to: [underground, ruin]
      lies: The Hob's Ladle is wedged in a crack here, and smells of onion soup. A [[rat swarm]] has grown fat on its drips.
      seeker: "{woman#1}, a cook, will pay 300 silver for the Hob's Ladle, and has heard that it is at {there}."

    Saint Cadfan's Bell:
      text: An iron hand bell. The walking dead must <<roll will>> to come within ten paces while it rings. It also wakes everything else.
      value: 800 silver
      to: [underground, ruin]
      lies: Saint Cadfan's Bell lies here under a fall of stones, its clapper tied with hair. Shifting them takes a noisy hour.
      seeker: "{man#1}, a sexton, offers 350 silver for Saint Cadfan's Bell, last heard at {there}. His churchyard is restless."

    The Whetstone of Tudwal:
      text: A blade sharpened on it has <<damage bonus>> for a day, unless its owner has ever run from a fight, when it will not cut butter.
      value: 1,000 silver
      to: [underground, ruin]
      lies: The Whetstone of Tudwal is hidden here beneath a flat stone, which is ringed by snapped knives.
      seeker: "{woman#1}, a fencing teacher, wants the Whetstone of Tudwal from {there} to test her pupils, and will pay 400 silver."

    The Mantle of Mist:
      text: A grey cloak that gives <<stealth bonus>>, and hides its wearer wholly while they hold their breath. It is always wet.
      value: 1,400 silver
      to: [underground, wild]
      lies: One small patch of fog here never lifts. It is the Mantle of Mist, and can be picked up by someone with their eyes shut.
      seeker: "{man#1}, a poacher, has traced the Mantle of Mist to {there}, and offers 250 silver and venison for life."

    The Crown of Elvel:
      text: A plain gold band. No hill clansman will strike its wearer, and every Crown officer is bound to arrest them.
      value: 1,500 silver
      to: [underground]
      lies: The Crown of Elvel is buried here in a butter crock, under a slab carved with a red hand. An [[adder]] nests on the lid.
      seeker: "{woman#1}, a Crown agent, will pay 700 silver to see the Crown of Elvel melted, and believes that it is at {there}."

    The Halter of Clydno:
      text: Peg it out at night, and by morning there is a good horse in it. The horse is somebody's, and must be let go at dusk.
      value: 850 silver
      to: [ruin, wild]
      lies: Hoofprints converge here from all sides on the Halter of Clydno, which is pegged to the ground. Today it holds a furious warhorse.
      seeker: "{man#1}, a horse breeder, is tired of fetching his stock back from {there}, and offers 300 silver for the Halter of Clydno."

    The Widow's Candle:
      text: A stub that never burns down. Its flame leans towards the nearest unburied body, and shows ghosts plainly.
      value: 600 silver
      to: [underground, holy]
      lies: The Widow's Candle burns here in a cranny. It comes away only for someone who names a person whom they have mourned.
      seeker: "{woman#1}, a drover's wife, offers 150 silver for the loan of the Widow's Candle from {there}. She wants to find her husband."

    The Assize Cup:
      text: A silver cup that falls into three pieces when a lie is told over it, and is mended by three truths.
      value: 1,100 silver
      to: [ruin, underground]
      lies: The three pieces of the Assize Cup lie in the dirt here. Each truth that the speaker would rather not tell joins one.
      seeker: "{man#1}, a prisoner's father, will give his farm, worth 400 silver, for the Assize Cup. It was thrown away at {there}."

    Olwen's Slippers:
      text: White clover springs up wherever they tread. The wearer can cross bog or snow as if it were lawn, and can be tracked by anyone.
      value: 700 silver
      to: [wild, ruin]
      lies: A line of white clover ends here at Olwen's Slippers. A [[wild bull]] has followed it, and is grazing beside them.
      seeker: "{woman#1}, a beekeeper, offers 250 silver for Olwen's Slippers, and has followed her bees as far as {there}."

    The Horn of the March:
      text: An ox horn bound in gold. Blown in real need, it brings 2d6 dead [[soldier|soldiers]] for one fight. Blown otherwise, it brings them for the blower.
      value: 1,200 silver
      to: [ruin, underground]
      lies: A [[skeleton]] in a herald's coat sits here with the Horn of the March. It hands it to anyone who says "You are relieved".
      seeker: "{man#1}, a captain of militia, has nine men and needs more. He offers 500 silver for the Horn of the March, lost at {there}."

    The Thorn Key:
      text: A key of living blackthorn. It opens any lock that has no iron in it, and draws a drop of blood each time. The fair folk taste the blood.
      value: 950 silver
      to: [wild, underground]
      lies: The Thorn Key grows here on a knee-high bush. The bush is a [[thornling]], and would trade it for a red ribbon.
      seeker: "{woman#1}, a midwife, left something in a fairy hill. She offers 300 silver for the Thorn Key, which grows at {there}."

    The Book of Debts:
      text: A ledger that lists what anyone named to it owes, and to whom, in money or otherwise.
      value: 1,300 silver
      to: [ruin, holy]
      lies: The Book of Debts is sealed in a lead box under a stone here. It lies open at the finder's page.
      seeker: "{man#1}, a moneylender, offers 600 silver for the Book of Debts, hidden at {there}. He wants one page torn out unread."

    The Serpent's Bead:
      text: A ring of green glass. Whoever looks through it sees through fairy glamour, and it draws the venom from one bite a day.
      value: 500 silver
      to: [wild, underground]
      lies: Six [[adder|adders]] lie knotted here round the Serpent's Bead. They are slow at dawn, and will leave it for warm milk.
      seeker: "{woman#1}, a new mother, wants one look at her baby through the Serpent's Bead, and offers 120 silver. It is at {there}."

    Wayland's Tongs:
      text: "They hold anything safely: a coal, a curse, a ghost by the ear. They cannot be opened again until it has cooled."
      value: 900 silver
      to: [underground, ruin]
      lies: Wayland's Tongs stick out of the ground here. They are gripping a [[bog light]], which begs to be let go, and must be talked calm.
      seeker: "{man#1}, a smith, would forge a sword and a mail shirt in return for Wayland's Tongs, which lie at {there}."

    The Sleepy Harp:
      text: A lap harp with three strings. All who hear it, friends too, must <<roll will>> or sleep for an hour. The player yawns.
      value: 1,200 silver
      to: [underground, ruin]
      lies: The Sleepy Harp hangs here in a draught, and sounds now and then. A [[bear]] lies asleep beneath it, and will wake when it is moved.
      seeker: "{woman#1}, a magistrate, has not slept for a year. She will pay 500 silver for the Sleepy Harp from {there}."

    The Boar Helm:
      text: A bronze helmet that gives <<resilience>>. The boar on its crest squeals at an ambush. Its wearer must <<roll will>> to retreat.
      value: 1,000 silver
      to: [underground]
      lies: The Boar Helm is here, on the skull of someone who should have run. It squeals at anyone who comes up quietly.
      seeker: "{man#1}, a timid heir, must lead his tenants to war. He offers 450 silver for the Boar Helm, which his grandfather wore to {there}."

    The Pilgrim's Last Penny:
      text: However often it is spent, it is back by morning, provided that its owner has no other money.
      value: 450 silver
      to: [holy, wild]
      lies: The Pilgrim's Last Penny lies in plain sight here. It is too heavy to lift for anyone who is carrying another coin.
      seeker: "{man#1}, a friar, wants the Pilgrim's Last Penny from {there} for a widow. He offers a pardon, and a bed in any friary."

    The Drowned Queen's Comb:
      text: Gold, with pearl teeth. Combing wet hair with it brings an hour's heavy rain, even indoors.
      value: 1,100 silver
      to: [underground, wild]
      lies: It always drips on one spot here. A foot beneath lies the Drowned Queen's Comb, and a [[giant toad]] sits on top.
      seeker: "{woman#1}, a farmer, speaks for six dry parishes, which offer 400 silver for the Drowned Queen's Comb. A dowser points to {there}."

    The Giant's Thimble:
      text: A silver vessel as big as a bucket. Whoever drinks ale from it has <<strength bonus>> for an hour, and believes whatever they are told.
      value: 650 silver
      to: [wild, ruin]
      lies: The Giant's Thimble is sunk to its rim here, and full of rainwater. A [[wasp swarm]] nests against it.
      seeker: "{man#1}, a tailor, has been told by a giantess to find the Giant's Thimble or replace it. She dropped it at {there}. He has 200 silver."

    The Red Thread:
      text: A ball of wool that, when dropped, rolls towards the nearest way out. It must be wound up again by hand.
      value: 550 silver
      to: [underground, ruin]
      lies: A red strand is tied to a peg here. It leads by a long tangle to the ball of the Red Thread, in the hand of someone who did not trust it.
      seeker: "{woman#1}, a retired delver, offers 200 silver for the Red Thread, and for news of the partner who took it to {there}."

    The Swan Coat:
      text: A coat of white feathers. Its wearer may be a swan from dawn to dusk, and must <<roll will>> to want to change back.
      value: 1,300 silver
      to: [wild, ruin]
      lies: The Swan Coat is hidden here in a buried box with three locks. Wild swans circle the spot, and attack anyone with a spade.
      seeker: "{woman#1}, a farmer's wife, has learned that her husband hid the Swan Coat at {there}. She offers 180 silver, which is all that he has."

    The King's Ell:
      text: A brass measuring rod. A boundary paced out with it cannot be crossed by the fair folk or the dead until the next dawn. It takes ten minutes to enclose a camp.
      value: 800 silver
      to: [ruin, holy]
      lies: The King's Ell stands upright in the ground here, in a neat square of untrodden dust. A [[black dog]] waits at the edge.
      seeker: "{man#1}, a surveyor, was dismissed for losing the King's Ell at {there}, and will pay 300 silver to have it back."

    Gwyn's Leash:
      text: A plait of white hair. Any hound or wolf that it is put on obeys the holder, a werewolf included.
      value: 750 silver
      to: [wild, underground]
      lies: Gwyn's Leash is snagged here, with a starving [[wolf]] on the end. It can be approached with meat.
      seeker: "{woman#1}, a weaver, offers 260 silver for Gwyn's Leash, seen at {there}. She needs it by the full moon, and will not say why."

    The Glass of Saint Non:
      text: A round pane of blue glass. Sunlight through it heals <<a wound>> once a day. It breaks if its bearer falls.
      value: 1,000 silver
      to: [holy, ruin]
      lies: The Glass of Saint Non is packed in wool in a hole here, under a stone marked with a cross. The weeds round about are wonderfully healthy.
      seeker: "{man#1}, a glazier, has a window with a hole in it, and 450 silver from the bishop. The Glass of Saint Non was hidden at {there}."

    The Spear Patience:
      text: An ash spear (<<medium weapon>>). It never misses a foe who has already struck at its bearer three times.
      value: 1,200 silver
      to: [underground, ruin]
      lies: The Spear Patience stands here, pinning a [[ghoul]] to the ground. The ghoul is very polite, and suggests pulling it out.
      seeker: "{woman#1}, a shepherd, means to face her brother's killer. She offers her flock, worth 300 silver, for the Spear Patience from {there}."

    The Chessmen of Gwenddolau:
      text: Silver men on a gold board, who play by themselves. Set out before a fight, they show how the enemy is placed.
      value: 1,500 silver
      to: [underground]
      lies: A faint clicking here comes from the Chessmen of Gwenddolau, behind a loose stone. They scream if moved in mid-game; a game takes an hour.
      seeker: "{man#1}, an old general, wants one opponent worth playing, and offers 650 silver for the Chessmen of Gwenddolau. They are at {there}."
