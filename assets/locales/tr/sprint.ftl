rules_sprint_aim =
    Sprint kısa bir oyundur: dokuz ya da on kaz kalmışken başlar. Maçta her diziliş, taraflar değişerek iki kez oynanır.

    🪿 **Kazlar**, tilkiyi adım atamayacak ve atlayamayacak şekilde kıstırınca **kazanır**.
    🦊 **Tilki**, yalnızca sekiz kaz kalınca ya da kazların hamlesi kalmayınca **kazanır**.

stats_sprint_ladder_title = ⚡ Sprintte geçilen seviyeler: { $beaten }/{ $levels }
refusal_pair_not_over = Sonraki raunt aynı dizilişle başladı ve hâlâ sürüyor. Bitince yine dene.
