/** Model-compiled. `canon.ts` explains the notation. */
export const ENGLISH = `
John Gower; ?Gower | 1330 1408
  Confessio Amantis
William Langland; Langland | fl. 1365 1390
Geoffrey Chaucer; Chaucer | 1343 1400
  Canterbury Tales 1387 1400 | Troilus and Criseyde 1381 1386
John Lydgate; Lydgate | 1370 1451
Thomas Malory; Malory | 1415 1471
John Skelton | 1463 1529
Thomas More; ?More | 1478 1535
  Utopia 1515 1516
William Tyndale; Tyndale | 1494 1536
Thomas Wyatt | 1503 1542
George Buchanan | 1506 1582
Arthur Golding | 1536 1606
Edmund Spenser; Spenser | 1552 1599
  Faerie Queene 1580 1596 | Shepheardes Calender 1579 1579
Walter Raleigh; Walter Ralegh | 1552 1618
Philip Sidney; ?Sidney | 1554 1586
  Astrophil and Stella; Astrophel and Stella | Arcadia | Defence of Poesy; Apology for Poetry
John Lyly; Lyly | 1554 1606
George Peele | 1556 1596
Thomas Kyd; Kyd | 1558 1594
Robert Greene | 1558 1592
George Chapman | 1559 1634
Francis Bacon; ?Bacon | 1561 1626
  Essays | Novum Organum | Advancement of Learning | New Atlantis
Samuel Daniel | 1562 1619
Michael Drayton | 1563 1631
Christopher Marlowe; Marlowe | fl. 1585 1593 | 1564 1593
William Shakespeare; Shakespeare; Shakspere | fl. 1589 1614 | 1564 1616
  Richard III; ~Tragedy of King Richard the Third 1592 1594 | Romeo and Juliet 1595 1596
  Julius Caesar; ~Tragedy of Julius Caesar 1599 1599
  Hamlet; ~Hamlet Prince of Denmark; ~Tragedy of Hamlet Prince of Denmark 1599 1601 | Othello 1603 1604
  King Lear 1605 1606 | Macbeth 1606 1606 | Antony and Cleopatra 1606 1607 | Tempest 1610 1611 | Sonnets 1592 1609
Thomas Nashe; Nashe | 1567 1601
John Donne; Donne | 1572 1631
Ben Jonson; Benjamin Jonson; Jonson | 1572 1637
Thomas Dekker | 1572 1632
Thomas Heywood | 1574 1641
John Marston | 1576 1634
Robert Burton; ?Burton | 1577 1640
  Anatomy of Melancholy
John Fletcher | 1579 1625
John Webster; ?Webster | 1580 1632
  Duchess of Malfi | White Devil
Thomas Middleton | 1580 1627
Philip Massinger; Massinger | 1583 1640
Francis Beaumont | 1584 1616
Thomas Hobbes; Hobbes | 1588 1679
Robert Herrick; ?Herrick | 1591 1674
  Hesperides
George Herbert; ?Herbert | 1593 1633
  Temple
Thomas Browne; ?Browne | 1605 1682
  Religio Medici | Urn Burial; Hydriotaphia
John Milton; Milton | 1608 1674
  Paradise Lost 1658 1667 | Paradise Regained 1667 1671 | Samson Agonistes | Lycidas 1637 1637 | Comus 1634 1634
  Areopagitica 1644 1644
Anne Bradstreet | 1612 1672
Richard Crashaw; Crashaw | 1613 1649
Abraham Cowley | 1618 1667
Andrew Marvell; Marvell | 1621 1678
Henry Vaughan | 1621 1695
Margaret Cavendish | 1623 1673
John Bunyan; Bunyan | 1628 1688
John Dryden; Dryden | 1631 1700
John Locke; ?Locke | 1632 1704
  Essay concerning Human Understanding | Two Treatises of Government
Samuel Pepys; Pepys | 1633 1703
Aphra Behn; Behn | 1640 1689
Daniel Defoe; Defoe | 1660 1731
Jonathan Swift; ?Swift | 1667 1745
  Gulliver's Travels | Tale of a Tub | Modest Proposal
William Congreve; Congreve | 1670 1729
Joseph Addison | 1672 1719
Richard Steele | 1672 1729
John Gay | 1685 1732
Alexander Pope; ?Pope | 1688 1744
  Rape of the Lock 1712 1717 | Dunciad 1728 1743 | Essay on Man 1733 1734 | Essay on Criticism 1709 1711
  Iliad 1715 1720 | Odyssey 1725 1726
Samuel Richardson; ?Richardson | 1689 1761
  Pamela | Clarissa
Benjamin Franklin | 1706 1790
Henry Fielding; ?Fielding | 1707 1754
  Tom Jones; ~History of Tom Jones a Foundling | Joseph Andrews | Amelia
Samuel Johnson; ?Johnson | 1709 1784
  Rasselas | Vanity of Human Wishes | Lives of the Poets
David Hume | 1711 1776
Laurence Sterne; Sterne | 1713 1768
Thomas Gray; ?Gray | 1716 1771
  Elegy Written in a Country Churchyard
Horace Walpole | 1717 1797
Tobias Smollett; Smollett | 1721 1771
Oliver Goldsmith; ?Goldsmith | 1728 1774
  Vicar of Wakefield | Deserted Village | She Stoops to Conquer
Edmund Burke | 1729 1797
William Cowper; ?Cowper | 1731 1800
  Task 1783 1785 | Iliad 1784 1791 | Odyssey 1784 1791 | Olney Hymns
Edward Gibbon; ?Gibbon | 1737 1794
  Decline and Fall of the Roman Empire; ~History of the Decline and Fall of the Roman Empire
Thomas Paine | 1737 1809
James Boswell | 1740 1795
Richard Brinsley Sheridan | 1751 1816
Frances Burney; Fanny Burney | 1752 1840
Phillis Wheatley | 1753 1784
George Crabbe | 1754 1832
William Godwin | 1756 1836
William Blake; ?Blake | 1757 1827
  Songs of Innocence | Songs of Experience | Songs of Innocence and of Experience | Jerusalem | Milton
Robert Burns | 1759 1796
Mary Wollstonecraft | 1759 1797
Ann Radcliffe; Ann Ward Radcliffe | 1764 1823
Maria Edgeworth; Edgeworth | 1768 1849
William Wordsworth; Wordsworth | 1770 1850
  Prelude 1798 1850 | Excursion 1797 1814
Walter Scott; ?Scott | 1771 1832
  Waverley | Ivanhoe | Rob Roy | Marmion | Lady of the Lake | Heart of Midlothian
Samuel Taylor Coleridge; S. T. Coleridge; Coleridge | 1772 1834
Robert Southey; Southey | 1774 1843
Jane Austen; Austen | 1775 1817
Charles Lamb | 1775 1834
William Hazlitt; Hazlitt | 1778 1830
Washington Irving | 1783 1859
Thomas De Quincey; De Quincey | 1785 1859
Lord Byron; Byron; George Gordon Byron; George Gordon, Lord Byron | 1788 1824
James Fenimore Cooper | 1789 1851
Percy Bysshe Shelley; Percy Shelley; P. B. Shelley; ?Shelley | 1792 1822
  Prometheus Unbound | Adonais | Queen Mab | Cenci | Revolt of Islam
John Clare | 1793 1864
John Keats; Keats | 1795 1821
Thomas Carlyle; Carlyle | 1795 1881
Mary Shelley; Mary Wollstonecraft Shelley; ?Shelley | 1797 1851
  Frankenstein; ~Frankenstein or the Modern Prometheus | Last Man
Thomas Babington Macaulay | 1800 1859
John Henry Newman | 1801 1890
Ralph Waldo Emerson | 1803 1882
Edward Bulwer-Lytton; Bulwer-Lytton | 1803 1873
Nathaniel Hawthorne; Hawthorne | 1804 1864
Benjamin Disraeli | 1804 1881
Elizabeth Barrett Browning; ?Browning | 1806 1861
  Aurora Leigh | Sonnets from the Portuguese
John Stuart Mill | 1806 1873
Henry Wadsworth Longfellow; Longfellow | 1807 1882
Edgar Allan Poe; Poe | 1809 1849
Alfred Tennyson; Tennyson; Alfred, Lord Tennyson | 1809 1892
Charles Darwin | 1809 1882
Elizabeth Gaskell; Elizabeth Cleghorn Gaskell; Gaskell | 1810 1865
William Makepeace Thackeray; W. M. Thackeray; Thackeray | 1811 1863
Harriet Beecher Stowe | 1811 1896
Charles Dickens; Dickens | 1812 1870
Robert Browning; ?Browning | 1812 1889
  Ring and the Book | Men and Women | Sordello
Anthony Trollope; ?Trollope | 1815 1882
  Warden | Barchester Towers | Phineas Finn | Way We Live Now
Charlotte Brontë; ?Brontë | 1816 1855
  Jane Eyre | Shirley | Villette | Professor
Henry David Thoreau; Thoreau | 1817 1862
Emily Brontë; ?Brontë | 1818 1848
  Wuthering Heights
Frederick Douglass | 1818 1895
George Eliot; ?Eliot | 1819 1880
  Adam Bede | Mill on the Floss | Silas Marner | Romola | Felix Holt | Middlemarch | Daniel Deronda
Herman Melville; ?Melville | 1819 1891
  Moby Dick; ~Moby Dick or the Whale | Typee | Billy Budd
Walt Whitman; ?Whitman | 1819 1892
  Leaves of Grass
John Ruskin; Ruskin | 1819 1900
Charles Kingsley | 1819 1875
Anne Brontë; ?Brontë | 1820 1849
  Agnes Grey | Tenant of Wildfell Hall
Matthew Arnold | 1822 1888
Wilkie Collins; ?Collins | 1824 1889
  Woman in White | Moonstone
George Meredith | 1828 1909
Dante Gabriel Rossetti | 1828 1882
Margaret Oliphant | 1828 1897
Christina Rossetti; Christina Georgina Rossetti | 1830 1894
Emily Dickinson | 1830 1886
Lewis Carroll | 1832 1898
Louisa May Alcott | 1832 1888
William Morris | 1834 1896
Mark Twain; Twain | 1835 1910
Mary Elizabeth Braddon; M. E. Braddon; Braddon | 1835 1915
Algernon Charles Swinburne; Swinburne | 1837 1909
Walter Pater | 1839 1894
Thomas Hardy; ?Hardy | 1840 1928
  Far from the Madding Crowd | Return of the Native | Mayor of Casterbridge | Tess of the d'Urbervilles | Jude the Obscure
Henry James; ?James | 1843 1916
  Portrait of a Lady | Ambassadors | Turn of the Screw | Wings of the Dove | Golden Bowl | Daisy Miller
Gerard Manley Hopkins | 1844 1889
Bram Stoker | 1847 1912
Robert Louis Stevenson; R. L. Stevenson; ?Stevenson | 1850 1894
  Treasure Island | Kidnapped | Catriona
Kate Chopin | 1850 1904
Oscar Wilde; Wilde | 1854 1900
George Bernard Shaw; Bernard Shaw | 1856 1950
H. Rider Haggard; Henry Rider Haggard; Rider Haggard | 1856 1925
Joseph Conrad; ?Conrad | 1857 1924
  Heart of Darkness | Lord Jim | Nostromo | Secret Agent
George Gissing; Gissing | 1857 1903
Arthur Conan Doyle; Conan Doyle | 1859 1930
A. E. Housman; Alfred Edward Housman | 1859 1936
Jerome K. Jerome; Jerome Klapka Jerome; ?Jerome | 1859 1927
  Three Men in a Boat | Three Men on the Bummel | Idle Thoughts of an Idle Fellow
Edith Wharton | 1862 1937
Rudyard Kipling; Kipling | 1865 1936
W. B. Yeats; William Butler Yeats; Yeats | 1865 1939
H. G. Wells; Herbert George Wells; ?Wells | 1866 1946
  Time Machine | War of the Worlds | Invisible Man
Arnold Bennett | 1867 1931
John Galsworthy; Galsworthy | 1867 1933
Stephen Crane | 1871 1900
Willa Cather; Cather | 1873 1947
Ford Madox Ford | 1873 1939
G. K. Chesterton; Gilbert Keith Chesterton; Chesterton | 1874 1936
Robert Frost | 1874 1963
Gertrude Stein | 1874 1946
Jack London | 1876 1916
E. M. Forster; Edward Morgan Forster; ?Forster | 1879 1970
  Howards End | Room with a View | Passage to India
Wallace Stevens | 1879 1955
James Joyce; ?Joyce | 1882 1941
  Dubliners | Portrait of the Artist as a Young Man | Ulysses | Finnegans Wake
Virginia Woolf; ?Woolf | 1882 1941
  Mrs Dalloway | To the Lighthouse | Orlando | Waves | Years
D. H. Lawrence; David Herbert Lawrence; ?Lawrence | 1885 1930
  Sons and Lovers | Rainbow | Women in Love
Ezra Pound | 1885 1972
T. S. Eliot; Thomas Stearns Eliot; ?Eliot | 1888 1965
  Waste Land | Four Quartets
Katherine Mansfield | 1888 1923
Wilfred Owen | 1893 1918
F. Scott Fitzgerald; Francis Scott Fitzgerald | 1896 1940
William Faulkner; Faulkner | 1897 1962
Ernest Hemingway; Hemingway | 1899 1961
George Orwell; Orwell | 1903 1950
Samuel Beckett | 1906 1989
W. H. Auden; Wystan Hugh Auden; Auden | 1907 1973
`;
