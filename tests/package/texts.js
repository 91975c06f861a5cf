export const ARTICLE = `The bees of Marlow Street

A row of beehives now stands on the roof of the library in Marlow Street. The librarian, Zoë Okafor, put the first hive there three years ago. She wanted to show children where honey comes from.

The bees did better than anyone had expected. City parks and balconies offer flowers from March to October, while many farms grow only one crop. Last summer the six hives on the library’s roof gave 140 kilograms of honey 🐝. The library sells the honey at its café and spends the money on books.

Not everyone is pleased. Ecologists at the university warn that the proliferation of urban hives may exacerbate the decline of wild bees, which compete with honeybees for the same scarce flowers. “A hive is a farm, not a nature reserve,” said Dr. Anil Rao, who has counted wild bees in the city for a decade.

The council has answered with a plan to sow wild flowers along forty kilometres of road. It will also ask new beekeepers to register their hives. Ms. Okafor supports the plan. She has promised to add no more hives until the flowers have grown.
`;

export const SEQUEL = `Wild flowers now line the ring road, a year after the council began to sow them. Volunteers counted twice as many wild bees there as in the year before. The library in Marlow Street has added a seventh hive to its roof 🍯.

Dr. Rao called the result encouraging but preliminary. He said that one warm spring can flatter any survey. The council will count the bees again next year.
`;

export const DRAFT =
  "🐝 A row of beehives now stands on the roof of the library. Some scientists are worried about it.";

export const FRENCH =
  "La bibliothèque de la ville a installé des ruches sur son toit. Les enfants viennent voir les abeilles tous les " +
  "mercredis. Le miel est vendu au café, et cet argent sert à acheter des livres pour les écoles du quartier.";
